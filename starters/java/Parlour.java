import java.io.PrintStream;
import java.util.Scanner;
import java.util.regex.Pattern;

/**
 * Talks to Parlour's referee for your bot. You need not change this file.
 *
 * In a class that extends this one, System.out goes to stderr, where the referee cannot take it for
 * a command. When the round is over, the method that you call next ends your program.
 */
public class Parlour {
    private static final String ROW = "[#.GEXPBSALH]{5,7}$";

    private static final PrintStream COMMANDS = System.out;
    private static final Scanner REPLIES = new Scanner(System.in, "UTF-8");

    private static String variant;
    private static Integer goal;
    private static int gold = 0;
    private static int health = 3;
    private static int points = 0;
    private static String[] heap;

    static {
        System.setOut(System.err);
    }

    // The dungeon

    /** The rows of tiles around you, from north to south. You are in the middle. */
    public static String[] look() {
        if (variant == null) {
            return begin();
        }
        say("LOOK");
        if (!variant.equals("chase")) {
            hear("LOOKREPLY");
        }
        return rowsFrom(hear(ROW));
    }

    /** Steps "N", "E", "S" or "W". False if something is in the way. */
    public static boolean move(String direction) {
        return act("MOVE " + checked(direction));
    }

    /** Takes what is under you. False if there is nothing to take. */
    public static boolean pickup() {
        return act("PICKUP");
    }

    /** The gold that you have. */
    public static int gold() {
        return gold;
    }

    /** The gold that you need. In the chase, asking takes a turn the first time. */
    public static int goal() {
        variant();
        if (goal == null) {
            say("HELLO");
            goal = numberIn(hear("GOLD"));
        }
        return goal;
    }

    /** Ends a chase: you win if you are on an exit with enough gold. Elsewhere it does nothing. */
    public static void leave() {
        if (variant().equals("chase")) {
            say("QUIT");
            hear("WIN|LOSE");
        }
    }

    /** Lets your turn pass. Classic has no way to, so there it does nothing. */
    public static void endTurn() {
        if (variant().equals("arena")) {
            say("ENDTURN");
            waitForTurn();
        } else if (variant().equals("chase")) {
            say("GOLD");
            hear("GOLD");
        }
    }

    /** Which dungeon this is: "classic", "arena" or "chase". */
    public static String variant() {
        if (variant == null) {
            begin();
        }
        return variant;
    }

    // The arena

    /** Strikes at the player beside you. True for a hit. */
    public static boolean attack(String direction) {
        needArena("attack");
        return act("ATTACK " + checked(direction));
    }

    /** Gives one gold to the player beside you. False if you cannot. */
    public static boolean gift(String direction) {
        needArena("gift");
        return act("GIFT " + checked(direction));
    }

    /** Your hit points. */
    public static int health() {
        needArena("health");
        return health;
    }

    /** The action points that are left in your turn. */
    public static int points() {
        needArena("points");
        return points;
    }

    // Sticks and Pebbles. A heap can be too large for an int.

    /** How many are in the heap. */
    public static long remaining() {
        return Long.parseLong(myTurn()[1]);
    }

    /** The most that you may take now. */
    public static long most() {
        return Long.parseLong(myTurn()[2]);
    }

    /** True in Pebbles, where taking the last one wins. False in Sticks, where it loses. */
    public static boolean lastWins() {
        return myTurn()[3].equals("pebbles");
    }

    /** Takes that many from the heap. */
    public static void take(long count) {
        if (count < 1 || count > most()) {
            throw new IllegalArgumentException(
                "You cannot take " + count + ". Take a whole number from 1 to " + most() + ".");
        }
        say(String.valueOf(count));
        heap = null;
    }

    // The protocol

    /** Each variant answers a first look in its own way, which tells them apart. */
    private static String[] begin() {
        say("LOOK");
        String line = hear("LOOKREPLY|GOLD|TURN |" + ROW);
        if (line.startsWith("TURN ")) {
            throw new IllegalStateException("This game is a heap, not a dungeon. Play it with take().");
        }
        if (line.startsWith("GOLD")) {
            variant = "arena";
            goal = numberIn(line);
            waitForTurn();
            return look();
        }
        variant = line.equals("LOOKREPLY") ? "classic" : "chase";
        return rowsFrom(variant.equals("classic") ? hear(ROW) : line);
    }

    private static String[] rowsFrom(String first) {
        String[] rows = new String[first.length()];
        rows[0] = first;
        for (int row = 1; row < rows.length; row++) {
            rows[row] = hear(ROW);
        }
        return rows;
    }

    private static boolean act(String command) {
        variant();
        say(command);
        String reply = hear("SUCCESS|FAIL");
        boolean hasWorked = reply.startsWith("S");
        if (variant.equals("arena")) {
            waitForTurn();
        } else if (command.equals("PICKUP") && hasWorked) {
            gold = numberIn(reply);
        }
        return hasWorked;
    }

    private static void waitForTurn() {
        while (true) {
            say("APGET");
            points = numberIn(hear("AP "));
            if (points > 0) {
                return;
            }
            hear("STARTTURN");
        }
    }

    private static String[] myTurn() {
        if (heap == null) {
            String line = variant == null ? hear("TURN |GOLD") : "";
            if (!line.startsWith("TURN")) {
                throw new IllegalStateException(
                    "This game is a dungeon, not a heap. Play it with look() and move().");
            }
            heap = line.split(" ");
        }
        return heap;
    }

    private static String checked(String direction) {
        if (direction == null || !direction.matches("[NESWnesw]")) {
            throw new IllegalArgumentException(
                "\"" + direction + "\" is not a direction. Use \"N\", \"E\", \"S\" or \"W\".");
        }
        return direction.toUpperCase();
    }

    private static void needArena(String name) {
        if (!variant().equals("arena")) {
            throw new IllegalStateException(
                name + "() is only for the arena. Play with --variant arena.");
        }
    }

    private static void say(String command) {
        COMMANDS.println(command);
        COMMANDS.flush();
    }

    /** The next line that starts like the pattern. The arena's notices are noted on the way. */
    private static String hear(String wanted) {
        Pattern pattern = Pattern.compile(wanted, Pattern.CASE_INSENSITIVE);
        while (true) {
            String line = REPLIES.hasNextLine() ? REPLIES.nextLine().trim() : "LOSE";
            if (line.equals("WIN") || line.equals("LOSE")) {
                System.exit(0);
            }
            if (pattern.matcher(line).lookingAt()) {
                return line;
            }
            if (line.startsWith("TREASUREMOD")) {
                gold += numberIn(line);
            } else if (line.startsWith("HITMOD")) {
                health += numberIn(line);
            } else if (line.startsWith("GOLD")) {
                goal = numberIn(line);
            }
        }
    }

    private static int numberIn(String line) {
        return Integer.parseInt(line.substring(line.lastIndexOf(' ') + 1));
    }
}
