public class Track {
    String artist, intro, outro;
    int year;
    double rating;

    Track artist(String s) { artist = s; return this; }
    Track year(String s) { year = Integer.parseInt(s.trim()); return this; }
    Track lyrics(String a, String b) { intro = a; outro = b; return this; }
}
