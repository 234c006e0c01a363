// The JDK's compiler, kept running. A line of input is its arguments, with tabs between them.
// Its complaints follow, and then a line with a form feed and its status.
import java.io.*;
import java.util.*;

public class WarmJavac {
    public static void main(String[] unused) throws IOException {
        Locale.setDefault(Locale.ENGLISH);
        Scanner in = new Scanner(System.in, "UTF-8");
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, "UTF-8"), true);
        while (in.hasNextLine()) {
            out.println("\f" + com.sun.tools.javac.Main.compile(in.nextLine().split("\t"), out));
        }
    }
}
