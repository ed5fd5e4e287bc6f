package dev.recess.words;

import java.lang.management.ManagementFactory;
import java.util.List;

/** The heap that each dictionary keeps, and the CPU time of its first load and of a look-up. */
public final class DictionaryCost {

    private static final int LOOKUPS = 200_000;
    private static final List<String> WORDS = List.of("February", "mariposas", "l'éléphant", "Schultasche", "regit");

    private DictionaryCost() {}

    public static void main(String[] arguments) {
        // A server has ICU's tables in memory before its first duel.
        WORDS.forEach(Dictionary::key);
        for (Dictionary dictionary : Dictionary.values()) {
            long heap = heap();
            long load = cpuNanos(dictionary::load);
            long kept = heap() - heap;
            Runnable lookups = () -> {
                for (int count = 0; count < LOOKUPS; count++) {
                    dictionary.knows(WORDS.get(count % WORDS.size()));
                }
            };
            lookups.run();
            System.out.printf(
                    "%s: %d KB of heap, loaded in %.1f ms, %.1f microseconds a look-up%n",
                    dictionary, kept / 1_000, load / 1e6, cpuNanos(lookups) / 1e3 / LOOKUPS);
        }
    }

    private static long cpuNanos(Runnable work) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        work.run();
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
    }

    private static long heap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
