import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;

/**
 * Stands in for the course's GameLogic. Each method sends one command to the referee and returns
 * its reply. Once one is made, System.out goes to stderr, so your own prints do no harm.
 */
public class GameLogic {
    private static final int LOOK_ROWS = 5;

    private final PrintStream commands = new PrintStream(new FileOutputStream(FileDescriptor.out), true);
    private final BufferedReader replies = new BufferedReader(new InputStreamReader(System.in));
    private boolean running = true;

    public GameLogic() {
        System.setOut(System.err);
    }

    /** Returns "GOLD n": the gold needed to win. */
    public String hello() {
        return ask("HELLO");
    }

    /** Returns five rows of five tiles, with a newline between rows. You are in the middle. */
    public String look() {
        ask("LOOK");
        StringBuilder rows = new StringBuilder(readLine());
        for (int row = 1; row < LOOK_ROWS; row++) {
            rows.append('\n').append(readLine());
        }
        return rows.toString();
    }

    /** Steps 'N', 'E', 'S' or 'W'. Returns "SUCCESS" or "FAIL". */
    public String move(char direction) {
        return ask("MOVE " + direction);
    }

    /** Returns "SUCCESS, GOLD COINS: n" or "FAIL". */
    public String pickup() {
        return ask("PICKUP");
    }

    public void quitGame() {
        ask("QUIT");
    }

    /** False once the round is over. Call it once a turn: it asks the referee, at no cost in moves. */
    public boolean gameRunning() {
        hello();
        return running;
    }

    private String ask(String command) {
        commands.println(command);
        return readLine();
    }

    private String readLine() {
        try {
            String line = running ? replies.readLine() : null;
            running = line != null && !line.equals("WIN") && !line.equals("LOSE");
            return running ? line : "";
        } catch (IOException lost) {
            running = false;
            return "";
        }
    }
}
