public class Main {
    public static void main(String[] args) {
        new As1_Rap().run();
    }
}
