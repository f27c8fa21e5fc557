package dev.turnpost.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class ServerPortsTest {
    @Test
    void noPortIsGivenTwiceOrIsOneThatTheSystemHandsOut() throws IOException {
        var ports = new ArrayList<Integer>();
        while (ports.size() < 20) {
            ports.add(Server.freePort());
        }

        assertThat(ports).doesNotHaveDuplicates().allMatch(port -> port < 32_768);
    }
}
