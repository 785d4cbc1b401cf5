package homeroom;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** Stands in for every generator: Java's own under the checker's seed, with every draw recorded. */
public class Luck extends Random {
  private static final long serialVersionUID = 1;
  private static final Map<Long, Long> OWN_SEEDS = new HashMap<>();
  private static Random seeds = new Random(0);
  private static Luck shared = new Luck();

  /** Null while Random's constructor runs. */
  private Random real = new Random(seeds.nextLong());

  public Luck() {
    super(0);
  }

  public Luck(long ownSeed) {
    super(0);
    real = generatorFor(ownSeed);
  }

  static void startGame(long seed) {
    // Neighbouring seeds give Random nearly the same first number.
    seeds = new Random(new java.util.SplittableRandom(seed).nextLong());
    OWN_SEEDS.clear();
    shared = new Luck();
  }

  /** In place of ThreadLocalRandom's. */
  public static Luck current() {
    return shared;
  }

  /** The student's seed only says when luck repeats within a game. The luck itself stays ours. */
  private static Random generatorFor(long ownSeed) {
    Recorder.current.note("seeded");
    return new Random(OWN_SEEDS.computeIfAbsent(ownSeed, unused -> seeds.nextLong()));
  }

  private static <Value extends Number> Value record(String source, Value value) {
    Recorder.current.draw(source, value);
    return value;
  }

  @Override
  public synchronized void setSeed(long ownSeed) {
    if (real != null) real = generatorFor(ownSeed);
  }

  @Override
  protected int next(int bits) {
    return record("bits " + bits, real.nextInt() >>> (Integer.SIZE - bits));
  }

  @Override
  public int nextInt(int bound) {
    return nextInt(0, bound);
  }

  /** Random itself has this only from Java 17. */
  public int nextInt(int origin, int bound) {
    return record("whole " + origin + " " + (bound - 1), origin + real.nextInt(bound - origin));
  }

  @Override
  public double nextDouble() {
    return record("fraction", real.nextDouble());
  }

  @Override
  public float nextFloat() {
    return record("fraction", real.nextFloat());
  }
}
