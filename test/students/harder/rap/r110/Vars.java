public class Vars {
    public static String c1, c2;
    public static int n1, n2;
}
