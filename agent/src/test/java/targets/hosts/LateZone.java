package targets.hosts;

import java.time.ZoneId;
import java.util.TimeZone;

/** Chooses the default time zone as many programs do: by a property, first thing in main. */
public final class LateZone {
  public static void main(String[] args) {
    System.out.println(System.getProperty("user.timezone"));
    System.setProperty("user.timezone", "Pacific/Chatham");
    System.out.println(TimeZone.getDefault().getID() + " " + ZoneId.systemDefault());
  }
}
