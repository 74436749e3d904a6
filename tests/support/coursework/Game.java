import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

/** The chase as a student might write it: it asks for a map, and has a villain that wanders. */
public class Game {
    static final Random random = new Random(startsSoFar() * 0x9E3779B97F4A7C15L);
    static final int[] DX = {0, 1, 0, -1};
    static final int[] DY = {-1, 0, 1, 0};
    static char[][] tiles;
    static int goal, gold;
    static int[] hero, villain;

    /** A seed that differs at each start, and is the same at each run of the tests. */
    static long startsSoFar() {
        try (RandomAccessFile tally = new RandomAccessFile("starts", "rw")) {
            tally.setLength(tally.length() + 1);
            return tally.length();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static char at(int x, int y) {
        return y < 0 || y >= tiles.length || x < 0 || x >= tiles[y].length ? '#' : tiles[y][x];
    }

    static int[] place(String banned) {
        while (true) {
            int y = random.nextInt(tiles.length), x = random.nextInt(tiles[y].length);
            boolean isTaken = hero != null && hero[0] == x && hero[1] == y;
            if (banned.indexOf(at(x, y)) < 0 && !isTaken) return new int[] {x, y};
        }
    }

    static boolean step(int[] who, int way) {
        if (way < 0 || at(who[0] + DX[way], who[1] + DY[way]) == '#') return false;
        who[0] += DX[way];
        who[1] += DY[way];
        return true;
    }

    static String look() {
        StringBuilder rows = new StringBuilder();
        for (int y = hero[1] - 2; y <= hero[1] + 2; y++) {
            for (int x = hero[0] - 2; x <= hero[0] + 2; x++) {
                boolean isVillain = x == villain[0] && y == villain[1];
                rows.append(x == hero[0] && y == hero[1] ? 'P' : isVillain ? 'B' : at(x, y));
            }
            rows.append('\n');
        }
        return rows.toString().trim();
    }

    static String answer(String command) {
        char here = at(hero[0], hero[1]);
        if (command.matches("MOVE .")) return step(hero, "NESW".indexOf(command.charAt(5))) ? "Success" : "Fail";
        switch (command) {
            case "HELLO": return "Gold to win: " + goal;
            case "GOLD": return "Gold owned: " + gold;
            case "LOOK": return look();
            case "QUIT": return here == 'E' && gold >= goal ? "WIN" : "LOSE";
            case "PICKUP":
                if (here != 'G') return "Fail. Gold owned: " + gold;
                tiles[hero[1]][hero[0]] = '.';
                return "Success. Gold owned: " + ++gold;
            default: return "Invalid";
        }
    }

    public static void main(String[] args) throws Exception {
        Scanner input = new Scanner(System.in);
        System.out.print("Welcome!\nWhich map? ");
        List<String> lines = Files.readAllLines(Paths.get(input.nextLine()));
        goal = Integer.parseInt(lines.get(1).substring(4));
        tiles = lines.stream().skip(2).map(String::toCharArray).toArray(char[][]::new);
        hero = place("#G");
        villain = place("#");
        System.out.println("Good luck.");
        while (input.hasNextLine()) {
            String reply = answer(input.nextLine().trim().toUpperCase());
            System.out.println(reply);
            if (reply.equals("WIN") || reply.equals("LOSE")) return;
            if (!java.util.Arrays.equals(hero, villain) && random.nextBoolean()) step(villain, random.nextInt(4));
            if (java.util.Arrays.equals(hero, villain)) {
                System.out.println("LOSE");
                return;
            }
        }
    }
}
