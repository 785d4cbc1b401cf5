public class Hype {
    static int seconds = 180;
    static final String[] W = {"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"};
    static String spell(int n) { return n >= 0 && n <= 20 ? W[n] : "" + n; }
    static void say(String s) {
        seconds -= 9;
        System.out.printf("[%d:%02d] %s%n", seconds / 60, seconds % 60, s);
    }
    static void logo() {
        System.out.println("/\\/\\/\\  8 MILE OCTAGON 299  /\\/\\/\\");
    }
}
