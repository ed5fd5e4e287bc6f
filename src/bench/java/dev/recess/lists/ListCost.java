package dev.recess.lists;

import static dev.recess.lists.HeavyFiles.each;
import static dev.recess.lists.HeavyFiles.word;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The CPU time and the allocated bytes of reading a word list, from 500 to 5,000 entries. Both are the thread's own, so
 * other work on the machine matters little.
 */
public final class ListCost {

    private static final List<Integer> SIZES = List.of(500, 1_000, 2_500, 5_000);
    private static final int WARM_UP = 15;
    private static final int RUNS = 11;
    private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private ListCost() {}

    public static void main(String[] args) {
        System.out.println("| file | entries | CPU ms | µs an entry | allocated MB | KB an entry |");
        System.out.println("|---|---|---|---|---|---|");
        measure("text", size -> Uploads.utf8(each(size, row -> word(row) + " - " + clue(row) + "\n")));
        measure(
                "xlsx",
                size -> Uploads.workbook(
                        "Words", "Word\tHint\n" + each(size, row -> word(row) + "\t" + clue(row) + "\n")));
        measure(
                "docx",
                size -> Uploads.document(each(size, row -> "<tr>" + cell(word(row)) + cell(clue(row)) + "</tr>")));
    }

    private static String clue(int row) {
        return "a clue of a few words for " + word(row);
    }

    private static String cell(String text) {
        return "<tc><p><r><t>" + text + "</t></r></p></tc>";
    }

    private static void measure(String kind, IntFunction<byte[]> maker) {
        byte[] largest = maker.apply(SIZES.get(SIZES.size() - 1));
        for (int run = 0; run < WARM_UP; run++) {
            Uploads.words(largest);
        }
        for (int size : SIZES) {
            byte[] file = maker.apply(size);
            long[] nanos = new long[RUNS];
            long[] bytes = new long[RUNS];
            for (int run = 0; run < RUNS; run++) {
                long time = THREAD.getCurrentThreadCpuTime();
                long allocated = THREAD.getCurrentThreadAllocatedBytes();
                int read = Uploads.words(file).items().size();
                nanos[run] = THREAD.getCurrentThreadCpuTime() - time;
                bytes[run] = THREAD.getCurrentThreadAllocatedBytes() - allocated;
                if (read != size) {
                    throw new IllegalStateException(kind + " gave " + read + " entries of " + size);
                }
            }
            double millis = median(nanos) / 1e6;
            double megabytes = median(bytes) / 1e6;
            System.out.printf(
                    "| %s | %,d | %.0f | %.0f | %.0f | %.1f |%n",
                    kind, size, millis, 1e3 * millis / size, megabytes, 1e3 * megabytes / size);
        }
    }

    private static long median(long[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }
}
