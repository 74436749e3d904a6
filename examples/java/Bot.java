import java.util.Random;

/** javac Bot.java GameLogic.java, then: parlour play dungeon --exec "java Bot" */
public class Bot {
    private static final char[] DIRECTIONS = {'N', 'E', 'S', 'W'};
    private static final int[] DX = {0, 1, 0, -1};
    private static final int[] DY = {-1, 0, 1, 0};

    public static void main(String[] args) {
        GameLogic game = new GameLogic();
        Random random = new Random();
        System.out.println("Setting off. " + game.hello());

        while (game.gameRunning()) {
            String[] look = game.look().split("\n");
            if (look.length < 5) {
                break; // Somebody else has just won the race.
            }
            if (look[2].charAt(2) == 'G') {
                game.pickup();
            }
            int way = random.nextInt(DIRECTIONS.length);
            while (look[2 + DY[way]].charAt(2 + DX[way]) == '#') {
                way = random.nextInt(DIRECTIONS.length);
            }
            game.move(DIRECTIONS[way]);
        }
    }
}
