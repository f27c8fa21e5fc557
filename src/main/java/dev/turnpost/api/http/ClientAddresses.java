package dev.turnpost.api.http;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.limits.LimitSettings;
import io.netty.util.NetUtil;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jboss.logging.Logger;

/** Tells callers apart by where they come from. */
@Singleton
public final class ClientAddresses {
    private static final Logger LOG = Logger.getLogger(ClientAddresses.class);
    private static final Pattern WITH_PORT = Pattern.compile("\\[(.*)](?::\\d+)?|([\\d.]+):\\d+");
    private static final int IPV6_NETWORK_BYTES = 8;

    private final int proxies;
    private final AtomicBoolean warned = new AtomicBoolean();

    ClientAddresses(LimitSettings settings) {
        this.proxies = settings.proxies();
    }

    public String of(HttpServerRequest request) {
        List<String> forwarded = request.headers().getAll("X-Forwarded-For");
        if (proxies == 0 && !forwarded.isEmpty() && !warned.getAndSet(true)) {
            LOG.info("A request came with X-Forwarded-For, which is ignored. Behind a proxy, set TURNPOST_PROXIES.");
        }
        return key(request.remoteAddress().host(), forwarded, proxies);
    }

    /** Each proxy adds its caller at the end. Whatever stands before the operator's own proxies, the caller wrote. */
    static String key(String peer, List<String> forwarded, int proxies) {
        List<String> hops = new ArrayList<>();
        forwarded.forEach(header -> hops.addAll(List.of(header.split(",", -1))));
        Optional<String> named = proxies > 0 && hops.size() >= proxies
                ? network(withoutPort(hops.get(hops.size() - proxies).strip()))
                : Optional.empty();
        return named.or(() -> network(peer)).orElse(peer);
    }

    private static String withoutPort(String address) {
        Matcher port = WITH_PORT.matcher(address);
        return port.matches() ? requireNonNullElse(port.group(1), port.group(2)) : address;
    }

    /** One IPv6 subscriber has a whole /64. */
    private static Optional<String> network(String address) {
        return Optional.ofNullable(NetUtil.createInetAddressFromIpAddressString(address))
                .map(InetAddress::getAddress)
                .map(bytes -> HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, IPV6_NETWORK_BYTES)));
    }
}
