package dev.turnpost.kit;

/** What every game must do. Each sentence says how it was broken, and where that is not plain, how to mend it. */
public enum Rule {
    DESCRIPTION("The game does not describe itself properly."),
    THROWS("The game's code fails."),
    NEVER_ENDS("A match does not end."),
    NOBODY_AWAITED(
            "A match waits for the wrong seats: for none before its end, for one that it lacks, or for any after its end."),
    LEGAL_LIST("A legal list must have 1 to 4,999 commands, each once."),
    LISTED_REFUSED("A listed command is not accepted with one event at least."),
    UNLISTED_ACCEPTED("A command is accepted that is not listed."),
    REFUSAL("A refusal must be a sentence, and come before any roll."),
    RESULT("A result must give its reason in a sentence, and name winners and scores that fit the match."),
    NOT_DETERMINISTIC(
            "The rules are not deterministic. Take chance from the dice alone, keep no field that changes, and do not depend on the order of a set or a map."),
    CHANGED_IN_PLACE("A state is changed in place. Make a changed copy."),
    STORAGE("A command, an event or a state does not read back as it was written."),
    PRESENTATION("The board cannot be shown or clicked."),
    INVARIANT("An event breaks the game's own invariant."),
    RESAMPLING("Secrets.resample must make up what is hidden."),
    SECRET_IN_COMMAND("A secret shows in a command. Hide it in Secrets.redactCommand."),
    SECRET_IN_SENTENCE(
            "A secret shows in an event and its sentence. Hide it in Secrets.redactEvent, or if all may know it, keep it in their state."),
    SECRET_IN_FRAME("A secret shows in a frame, between two events. Secrets.redact must hide it there too."),
    SECRET_IN_PREVIEW(
            "A command uncovers something hidden without saying so, and its preview gives that away. Call dice.reveal() in the step that does it."),
    SECRET_IN_REFUSAL("A secret shows in a refusal. Judge a command by what its seat may know."),
    SECRET_IN_LEGAL_LIST("A secret shows in a legal list. Hide it in Secrets.redact."),
    SECRET_IN_VIEW("A secret shows in the view, the text board or the prompt. Hide it in Secrets.redact."),
    SECRET_IN_PICTURE("A secret shows in the picture. Hide it in Secrets.redact.");

    private final String sentence;

    Rule(String sentence) {
        this.sentence = sentence;
    }

    public String sentence() {
        return sentence;
    }
}
