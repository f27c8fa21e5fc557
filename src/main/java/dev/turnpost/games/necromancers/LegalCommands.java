package dev.turnpost.games.necromancers;

import dev.turnpost.games.necromancers.Land.Necromancer;
import dev.turnpost.games.necromancers.Land.Pillar;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.grid.Cell;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Lists the commands of the seat to move. */
final class LegalCommands {
    private LegalCommands() {}

    static List<NecromancersCommand> all(NecromancersState war) {
        Land land = war.land();
        List<NecromancersCommand> commands = new ArrayList<>();
        List<Necromancer> own =
                Lists.filter(land.necromancers(), each -> each.seat().equals(war.toMove()));
        for (Necromancer necromancer : own) {
            for (Cell cell : necromancer.cell().within(Necromancer.REACH)) {
                if (canEnter(land, cell)) {
                    commands.add(new NecromancersCommand.Move(necromancer.kind(), cell));
                }
            }
        }
        if (war.stock().bones() >= Necromancer.COST) {
            addRaisings(war, commands);
        }
        if (war.stock().metal() >= Pillar.COST) {
            addBuildings(war, commands);
        }
        for (Necromancer necromancer : own) {
            int bones = land.pillar(war.toMove(), necromancer.kind()).isPresent()
                    ? war.stock().bones()
                    : 0;
            for (int spent = NecromancersCommand.Strengthen.LOT;
                    spent <= bones;
                    spent += NecromancersCommand.Strengthen.LOT) {
                commands.add(new NecromancersCommand.Strengthen(necromancer.kind(), spent));
            }
        }
        commands.add(new NecromancersCommand.EndTurn());
        return commands;
    }

    static boolean anyButEnding(NecromancersState war) {
        // Nearly always one step towards the middle is free, which spares making the list.
        for (Necromancer necromancer : war.land().necromancers()) {
            Cell cell = necromancer.cell();
            if (necromancer.seat().equals(war.toMove()) && canEnter(war.land(), cell.plus(cell.x() == 0 ? 1 : -1, 0))) {
                return true;
            }
        }
        return all(war).size() > 1;
    }

    private static boolean canEnter(Land land, Cell cell) {
        return Land.MAP.contains(cell) && land.pieceOn(cell).isEmpty();
    }

    private static void addRaisings(NecromancersState war, List<NecromancersCommand> commands) {
        Land land = war.land();
        for (Pillar pillar : land.pillars()) {
            if (pillar.seat().equals(war.toMove())
                    && land.necromancer(war.toMove(), pillar.kind()).isEmpty()) {
                Lists.filter(pillar.cell().within(1), land::isEmpty)
                        .forEach(cell -> commands.add(new NecromancersCommand.Raise(pillar.kind(), cell)));
            }
        }
    }

    private static void addBuildings(NecromancersState war, List<NecromancersCommand> commands) {
        Land land = war.land();
        List<Kind> missing =
                Lists.filter(Kind.ALL, kind -> land.pillar(war.toMove(), kind).isEmpty());
        if (!missing.isEmpty()) {
            Set<Cell> sites = new LinkedHashSet<>();
            land.pieces(war.toMove()).forEach(piece -> sites.addAll(piece.cell().within(1)));
            sites.removeIf(cell -> !land.isEmpty(cell));
            missing.forEach(kind -> sites.forEach(cell -> commands.add(new NecromancersCommand.Build(kind, cell))));
        }
    }
}
