package dev.turnpost.frames;

import dev.turnpost.match.view.SeenEntry;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.match.view.Steps;
import dev.turnpost.rules.Cue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A run of pictures. They differ in little, so each is a list of numbered fragments, and a fragment is kept once. */
public final class Film {
    private static final Pattern PART = Pattern.compile("(?=<g (?:id|data-))");

    private final Map<String, Integer> fragments = new LinkedHashMap<>();
    private final List<Shot> shots = new ArrayList<>();

    /** The picture after one event. With step 0 it is that of a whole version, from which the film sets out. */
    public record Shot(int version, int step, String text, Cue cue, List<Integer> picture) {}

    /** Adds a shot for each event of an entry. Of one with too many, the last stands for the rest. */
    public void add(Steps steps, SeenEntry worded, Function<SeenMatch, String> drawing) {
        List<String> sentences = worded.eachSentence();
        for (int step = 1; step <= steps.count(); step++) {
            if (step < Films.MOST_FRAMES || step == steps.count()) {
                add(worded.version(), step, sentences.get(step - 1), steps.cue(step), drawing.apply(steps.after(step)));
            }
        }
    }

    void add(int version, int step, String text, Cue cue, String svg) {
        List<Integer> picture = PART.splitAsStream(svg)
                .map(fragment -> fragments.computeIfAbsent(fragment, first -> fragments.size()))
                .toList();
        shots.add(new Shot(version, step, text, cue, picture));
    }

    public List<String> fragments() {
        return List.copyOf(fragments.keySet());
    }

    public List<Shot> shots() {
        return List.copyOf(shots);
    }

    int length() {
        return shots.size();
    }
}
