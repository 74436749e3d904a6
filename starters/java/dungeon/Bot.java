import java.util.HashMap;
import java.util.Map;

/** A bot for the dungeon. It plays classic, the arena and the chase. Make it cleverer! */
public class Bot extends Parlour {
    // The four ways to go, and how a step that way changes x and y.
    static final String[] DIRECTIONS = {"N", "E", "S", "W"};
    static final int[] DX = {0, 1, 0, -1};
    static final int[] DY = {-1, 0, 1, 0};

    // Where the bot is, counted from its start, and how often it has stepped on each place.
    static int x = 0;
    static int y = 0;
    static Map<String, Integer> visits = new HashMap<>();

    static char tileBeside(String[] rows, int way) {
        int middle = rows.length / 2;
        return rows[middle + DY[way]].charAt(middle + DX[way]);
    }

    /** How good a step looks. The highest score is taken. */
    static int score(String[] rows, int way) {
        char tile = tileBeside(rows, way);
        if (tile == '#') { // A wall
            return -2000000;
        }
        if (tile == 'P' || tile == 'B') { // Another player
            return -1000000;
        }
        if (tile == 'G' || (tile == 'E' && gold() >= goal())) {
            return 1;
        }
        return -visits.getOrDefault((x + DX[way]) + "," + (y + DY[way]), 0);
    }

    public static void main(String[] args) {
        while (true) { // The program ends by itself when the round does.
            String[] rows = look();
            int best = 0;
            for (int way = 1; way < DIRECTIONS.length; way++) {
                if (score(rows, way) > score(rows, best)) {
                    best = way;
                }
            }

            if (move(DIRECTIONS[best])) {
                x += DX[best];
                y += DY[best];
                visits.put(x + "," + y, visits.getOrDefault(x + "," + y, 0) + 1);
                char tile = tileBeside(rows, best);
                if (tile == 'G' && pickup()) {
                    System.out.println("Gold: " + gold());
                }
                if (tile == 'E' && gold() >= goal()) {
                    leave();
                }
            } else {
                endTurn();
            }
        }
    }
}
