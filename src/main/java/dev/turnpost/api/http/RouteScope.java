package dev.turnpost.api.http;

import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Refusal;
import dev.turnpost.players.Scope;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Spelling;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** What a narrow token needs for each route, by the route's {@code operationId}. A route that is not listed is the account's. */
public enum RouteScope {
    /** The answer is the same for everybody. */
    NONE("""
            signUp signIn confirmAddress requestPasswordReset resetPassword authorizeDevice collectToken getServer listGames getGame
            getGamePicture getMatchLength getBestResults getLeaderboard getPlayer listResults streamRooms"""),
    READ("""
            getProfile issueTicket listInbox listInvitations streamNotices streamUpdates listMatches getMatch getBoardText
            getBoardPicture getBoardPng listLegalCommands listLog streamLog listFrames listRounds getReview exportMatch listMessages
            getNote getPlan listTournaments getTournament listTournamentLog getStandingsCsv"""),
    PLAY("""
            submitTurn previewTurn previewBoardText previewBoardPicture previewFrames tryMoves savePlan deletePlan propose
            acceptProposal declineProposal resignMatch"""),
    CHAT("sendMessage keepNote"),
    MATCHES("""
            createMatch joinMatch leaveMatch startMatch changeSeat askForRematch forkMatch importMatch askForReview createTournament
            joinTournament leaveTournament startTournament cancelTournament addTournamentBot inviteToTournament removeEntrant
            settleMatch"""),
    /** No narrow token has it. */
    ACCOUNT("");

    private static final Map<String, RouteScope> BY_OPERATION = Stream.of(values())
            .flatMap(scope -> Stream.of(scope.operations.split("\\s+", -1)).map(name -> Map.entry(name, scope)))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    private final String operations;

    RouteScope(String operations) {
        this.operations = operations;
    }

    public static RouteScope of(String operationId) {
        return BY_OPERATION.getOrDefault(operationId, ACCOUNT);
    }

    /** Throws a {@link Refusal} that names what is missing. */
    static void check(Method route, List<Scope> held) {
        RouteScope needed = Optional.ofNullable(route.getAnnotation(Operation.class))
                .map(operation -> of(operation.operationId()))
                .orElse(ACCOUNT);
        List<String> names = Scope.spelled(held);
        if (needed != NONE && !names.contains(Spelling.of(needed))) {
            throw new Refusal(
                    ErrorCode.INSUFFICIENT_SCOPE,
                    (needed == ACCOUNT
                                    ? "This manages the account, and needs a token from signing in with the password."
                                    : "This needs the scope \"" + Spelling.of(needed) + "\".")
                            + " The token has only " + Words.listed(names) + ".");
        }
    }
}
