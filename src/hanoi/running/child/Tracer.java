// Writes down the calls and steps of a copy of a Java program, to which calls of it were added.
package hanoitracer;

import java.io.*;
import java.util.*;

public class Tracer {
    private static final int MOST_EVENTS = Integer.parseInt(System.getenv("HANOI_MOST_EVENTS"));
    private static final String[] OVERRIDE = System.getenv("HANOI_DISK_OVERRIDE").split(" ");
    private static final FileOutputStream OUTPUT = new FileOutputStream(FileDescriptor.out);
    private static final FileOutputStream ERRORS = new FileOutputStream(FileDescriptor.err);
    private static final Map<Object, String> NAMES = new IdentityHashMap<>();
    private static OutputStream file;
    private static int events, calls;
    private static boolean isUnwinding;

    public static int overrideArgument(String name, int own) {
        boolean isChanged = OVERRIDE[0].equals("" + calls) && OVERRIDE[1].equals(name);
        return isChanged ? Integer.parseInt(OVERRIDE[2]) : own;
    }

    public static String text(Object value) {
        if (value instanceof Character) return "'" + value + "'";
        if (value instanceof String) return '"' + ((String) value).replaceAll("\\s", " ") + '"';
        if (value instanceof Enum) return ((Enum<?>) value).name();
        if (value == null || value instanceof Number || value instanceof Boolean) return "" + value;
        // An object's own toString is the student's code, which must not run any more often.
        return NAMES.computeIfAbsent(value, key -> "#" + (NAMES.size() + 1));
    }

    public static void enter(String call) { calls++; write("call\t" + call); }
    public static void step(int line) { isUnwinding = false; write("step\t" + line); }
    public static void fail() { isUnwinding = true; }
    public static void leave() { write(isUnwinding ? "unwind" : "return"); }

    private static synchronized void write(String event) {
        if (++events > MOST_EVENTS) return;
        System.out.flush();
        try {
            if (file == null) file = new FileOutputStream(System.getenv("HANOI_EVENTS"));
            String offsets = OUTPUT.getChannel().position() + "\t" + ERRORS.getChannel().position();
            String line = "\n" + offsets + "\t" + (events < MOST_EVENTS ? event : "full");
            file.write(line.getBytes("UTF-8"));
        } catch (IOException closedByTheProgram) {
            events = MOST_EVENTS;
        }
    }
}
