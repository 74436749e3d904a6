import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;

/** A hero for the chase that looks before each step. It goes to the nearest thing that it needs. */
public class Bot {
    static final boolean THINKS = true;
    static final boolean REMEMBERS = true;
    static final Scanner replies = new Scanner(System.in);
    static final Random random = new Random(1);
    static final Map<List<Integer>, Character> known = new HashMap<>();
    static List<Integer> here = List.of(0, 0);

    static String ask(String command) {
        System.out.println(command);
        String reply = replies.hasNextLine() ? replies.nextLine() : "LOSE";
        if (reply.equals("WIN") || reply.equals("LOSE")) System.exit(0);
        return reply;
    }

    static List<Integer> beside(List<Integer> place, int way) {
        return List.of(place.get(0) + (way % 2) * (2 - way), place.get(1) + (1 - way % 2) * (way - 1));
    }

    static void look() {
        char underfoot = known.getOrDefault(here, '.');
        if (!REMEMBERS) known.clear();
        for (int y = 0; y < 5; y++) {
            String row = y == 0 ? ask("LOOK") : replies.nextLine();
            for (int x = 0; x < 5; x++) known.put(List.of(here.get(0) + x - 2, here.get(1) + y - 2), row.charAt(x));
        }
        known.put(here, underfoot);
    }

    /** The first step towards the nearest such tile, or -1. A space is a tile that it has not seen. */
    static int wayTo(char wanted) {
        Map<List<Integer>, Integer> firstSteps = new HashMap<>(Map.of(here, -1));
        ArrayDeque<List<Integer>> queue = new ArrayDeque<>(List.of(here));
        while (!queue.isEmpty()) {
            List<Integer> place = queue.poll();
            for (int way = 0; way < 4; way++) {
                List<Integer> next = beside(place, way);
                char tile = known.getOrDefault(next, ' ');
                if (tile == '#' || firstSteps.containsKey(next)) continue;
                firstSteps.put(next, place.equals(here) ? way : firstSteps.get(place));
                if (tile == wanted) return firstSteps.get(next);
                if (tile != ' ') queue.add(next);
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        int needed = Integer.parseInt(ask("HELLO").replaceAll("\\D", ""));
        while (true) {
            look();
            if (known.get(here) == 'G') {
                ask("PICKUP");
                known.put(here, '.');
                needed--;
            }
            if (known.get(here) == 'E' && needed <= 0) ask("QUIT");
            int way = THINKS ? wayTo(needed > 0 ? 'G' : 'E') : -1;
            if (way < 0 && THINKS && REMEMBERS) way = wayTo(' ');
            while (way < 0 || known.get(beside(here, way)) == '#') way = random.nextInt(4);
            System.err.println("At " + here + ", needing " + needed + ", going " + "NESW".charAt(way));
            ask("MOVE " + "NESW".charAt(way));
            here = beside(here, way);
        }
    }
}
