/** A bot for Sticks and Pebbles. */
public class Bot extends Parlour {
    public static void main(String[] args) {
        while (true) { // The program ends by itself when the round does.
            // Whatever the other player takes, we can bring the pair's total to most() + 1.
            long toLeave = lastWins() ? 0 : 1;
            long spare = (remaining() - toLeave) % (most() + 1);
            if (spare > 0) {
                take(spare);
            } else {
                System.out.println("No winning move from " + remaining());
                take(1);
            }
        }
    }
}
