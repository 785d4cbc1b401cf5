class Scene {
    static final String VERT = "\u001B[32m", CYAN = "\u001B[36m";

    static void dire(String couleur, String texte) {
        System.out.println(couleur + texte + "\u001B[0m");
        try {
            Thread.sleep(150);
        } catch (InterruptedException ex) {
            Thread.currentThread().interrupt();
        }
    }
}
