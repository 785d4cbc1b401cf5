package homeroom;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Stands in for every generator, with the checker setting each draw. A draw is a fraction from 0 up to 1. */
public class Luck extends Random {
  private static final long serialVersionUID = 1;
  /** How finely what is left of a draw's fraction is read, where it seeds the rest of a shuffle. */
  private static final int SHUFFLES = 1 << 20;

  private static final Map<Long, List<Double>> DRAWN_BY_SEED = new HashMap<>();
  private static Luck shared = new Luck();

  /** What its seed has given so far in this game, if it has one. */
  private transient List<Double> drawn;

  private int position;
  /** False while Random's constructor runs, which sets a seed of its own. */
  private boolean isMade = true;

  public Luck() {
    super(0);
  }

  public Luck(long ownSeed) {
    super(0);
    repeatFrom(ownSeed);
  }

  static void startGame() {
    DRAWN_BY_SEED.clear();
    shared = new Luck();
  }

  /** In place of ThreadLocalRandom's. */
  public static Luck current() {
    return shared;
  }

  /** The student's seed only says when luck repeats within a game. The luck itself stays ours. */
  private void repeatFrom(long ownSeed) {
    Recorder.current.note("seeded");
    drawn = DRAWN_BY_SEED.computeIfAbsent(ownSeed, unused -> new ArrayList<>());
    position = 0;
  }

  /** A size of 0 is for a draw that is itself a fraction. */
  private double fraction(long size, long least) {
    if (drawn == null) return Recorder.current.draw(size, least);
    if (position == drawn.size()) drawn.add(Recorder.current.draw(size, least));
    return drawn.get(position++);
  }

  /** It is one draw, of the item that comes first, so that it can be set as any other can. */
  void shuffle(List<?> items) {
    if (items.size() < 2) return;
    double first = fraction(items.size(), 0) * items.size();
    Collections.rotate(items, -(int) first);
    Collections.shuffle(items.subList(1, items.size()), new Random(Math.round(first % 1 * SHUFFLES) * 0x9E3779B97F4A7C15L));
  }

  @Override
  public synchronized void setSeed(long ownSeed) {
    if (isMade) repeatFrom(ownSeed);
  }

  @Override
  protected int next(int bits) {
    return (int) (long) (fraction(1L << bits, 0) * (1L << bits));
  }

  @Override
  public int nextInt(int bound) {
    return nextInt(0, bound);
  }

  /** Random itself has this only from Java 17. */
  public int nextInt(int origin, int bound) {
    long size = (long) bound - origin;
    if (size <= 0) throw new IllegalArgumentException("bound must be greater than origin");
    return (int) (origin + (long) (fraction(size, origin) * size));
  }

  @Override
  public double nextDouble() {
    return fraction(0, 0);
  }

  @Override
  public float nextFloat() {
    return Math.min((float) nextDouble(), Math.nextDown(1f));
  }
}
