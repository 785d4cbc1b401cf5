package scona;

public class Contestant implements Comparable<Contestant> {
    private final String name;
    private final int age;
    private String bars;
    private double average, bonus;

    public Contestant(String name, int age) { this.name = name; this.age = age; }
    public String getName() { return name; }
    public int getAge() { return age; }
    public String getBars() { return bars; }
    public void setBars(String one, String two) { bars = "\t" + one + "\n\t" + two; }
    public double getAverage() { return average; }
    public void setScores(double a, double b, double c) { average = (a + b + c) / 3.0; }
    public double getBonus() { return bonus; }
    public void award(double points) { bonus += points; }
    public double getFinal() { return average + bonus; }

    @Override
    public int compareTo(Contestant other) {
        return (int) (getFinal() - other.getFinal());
    }
}
