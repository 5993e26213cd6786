package judge;

import java.lang.reflect.Field;
import java.util.Collections;
import java.util.Random;

/** Seeds what Java lets us seed. A {@code new Random()} reads the clock, and is out of reach. */
final class Chance {
    private final int seed = Integer.parseInt(System.getenv("JUDGE_SEED"));
    private final boolean resetsForEachCase = System.getenv("JUDGE_RESET") != null;
    private final Random shuffler = new Random();
    private Random math = new Random();

    /** Must be made on the solution's thread, since each thread has its own run of identity hashes. */
    Chance() {
        for (int skipped = 0; skipped < seed; skipped++) {
            System.identityHashCode(new Object());
        }
        try {
            Class<?> holder = Class.forName("java.lang.Math$RandomNumberGeneratorHolder");
            math = (Random) open(holder, "randomNumberGenerator").get(null);
            open(Collections.class, "r").set(null, shuffler);
        } catch (ReflectiveOperationException | RuntimeException keptElsewhere) {
            // On such a JDK the solution runs all the same, unseeded.
        }
        reseed();
    }

    void beforeCase() {
        if (resetsForEachCase) {
            reseed();
        }
    }

    private void reseed() {
        // The first numbers of a Random hardly differ between small seeds.
        long spread = (seed + 1) * 0x9E3779B97F4A7C15L;
        math.setSeed(spread);
        shuffler.setSeed(~spread);
    }

    private static Field open(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
