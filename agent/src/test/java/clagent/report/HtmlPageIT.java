package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.Recording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import targets.findings.Hierarchies;
import targets.findings.ManyClasses;
import targets.findings.Markup;

/** The page that the built jar writes, in a real browser. */
class HtmlPageIT extends InBrowser {
  private static final String NAMES = "#classes td.name a";
  private static final String BOXES = "#flame .chart button";

  @Name("clagent.Total")
  static final class Total extends Event {
    String name = "REQUESTS";
    long value;
  }

  @Test
  void aSearchTakesNamesAsTheJvmWritesThemAndEnterOpensTheFirst() {
    for (String name : List.of(SLOW.replace('.', '/'), SLOW.replace('.', '/') + ".class")) {
      browser.open(sample);
      browser.press("/", name, Keys.ENTER);
      awaitStoryOf(SLOW);
    }
  }

  @Test
  void aStateIsSearchedAsTheTableWritesIt() {
    browser.open(pageOf(Answer.recordingOf(Hierarchies.class)));
    browser.press("/", "Hierarchies not initialized");
    assertThat(browser.texts(NAMES)).containsExactly(Hierarchies.class.getName() + "$Unused");
  }

  @Test
  void theTimelineShowsAnInitializerThatNeverEnded() {
    browser.open(pageOf(record("deadlock")));
    // Such a bar is the last row of its lane, and runs to the end.
    WebElement canvas = browser.reach("#timeline canvas");
    Dimension size = canvas.getSize();
    browser
        .user()
        .moveToElement(canvas, size.getWidth() / 2 - 100, size.getHeight() / 2 - 12)
        .perform();
    assertThat(browser.text("#tip")).contains("sample.findings.Deadlock$", "Still initializing");
    browser.press("/", "unfinished");
    assertThat(browser.texts(NAMES)).hasSize(2).allMatch(name -> name.contains("Deadlock$"));
  }

  @Test
  void aClassThatIsSearchedAndClickedShowsWhatWhySaysAndHasALink() {
    browser.open(sample);
    browser.press("/", "slowinit*TABLES invoke_static");
    assertThat(browser.texts(NAMES)).containsExactly(SLOW);
    browser.find(NAMES).click();
    awaitStoryOf(SLOW);
    String why = Answer.to("why", SLOW, recording).text();
    assertThat(why).startsWith(browser.text("#story h2"));
    String told = String.join(" ", browser.texts("#story p:not(:has(.badge))"));
    assertThat(told).contains("while initializing");
    assertThat(why).contains(told + " Findings");

    browser.open(browser.url());
    awaitStoryOf(SLOW);
    browser.press(Keys.ESCAPE);
    assertThat(browser.find("#story").isDisplayed()).isFalse();
  }

  @Test
  void eachLoadersCopyOfAClassHasItsOwnLink() {
    browser.open(sample + "#class=sample.loading.Apple");
    awaitStoryOf("sample.loading.Apple, in loader app");
    browser.find("#story a[href$='copy=2']").click();
    awaitStoryOf("sample.loading.Apple, in loader child-first");
    browser.open(sample + "#class=no.Such");
    assertThat(browser.text("#story")).contains("no.Such", "has no such class");
  }

  @Test
  void aHeadingSortsTheTableAndThenReversesIt() {
    browser.open(sample);
    assertThat(browser.texts(NAMES).get(0)).isEqualTo(SLOW);
    browser.press("/", "sample.active");
    browser.find("#classes th button").click();
    assertThat(browser.texts(NAMES)).hasSizeGreaterThan(3).isSorted();
    browser.press(Keys.ENTER);
    assertThat(browser.texts(NAMES)).isSortedAccordingTo((a, b) -> b.compareTo(a));
  }

  @Test
  void aClickInTheFlameGraphZoomsAndTellsTheStory() {
    browser.open(sample);
    String box = BOXES + ".solid[aria-label^='" + SLOW + "']";
    int whole = browser.find(BOXES).getSize().getWidth();
    assertThat(browser.find(box).getSize().getWidth()).isLessThan(whole);
    browser.reach(box).click();
    awaitStoryOf(SLOW);
    assertThat(browser.find(box).getSize().getWidth()).isEqualTo(whole);
    assertThat(browser.texts(BOXES + ".above")).last().asString().startsWith("SlowInit$Checkout");
    browser.reach("#flame .controls button").click();
    assertThat(browser.find(box).getSize().getWidth()).isLessThan(whole);
  }

  @Test
  void theFlameGraphWorksByKeyboard() {
    browser.open(sample);
    browser.find("#flame select").sendKeys("nothing");
    browser.press(Keys.TAB, Keys.TAB, Keys.DOWN, Keys.DOWN, Keys.ENTER);
    awaitStoryOf(SLOW);
    browser.press("0");
    assertThat(browser.texts(BOXES + ".above")).isEmpty();
  }

  @Test
  void theTimelineZoomsAndItsBarsCanBeClicked() {
    browser.open(pageOf(record("slow-init")));
    String whole = browser.text("#timeline output");
    browser.reach("#timeline [data-key='+']").click();
    assertThat(browser.text("#timeline output")).isNotEqualTo(whole);
    browser.find("#timeline .chart").sendKeys("0");
    assertThat(browser.text("#timeline output")).isEqualTo(whole);

    // The slow initializer is on the second level, somewhere towards the end.
    WebElement canvas = browser.reach("#timeline canvas");
    int half = canvas.getSize().getWidth() / 2;
    int down = 39 - canvas.getSize().getHeight() / 2;
    for (int right = half - 10;
        right > -half && !browser.text("#tip").contains(SLOW);
        right -= 50) {
      browser.user().moveToElement(canvas, right, down).perform();
    }
    browser.user().click().perform();
    awaitStoryOf(SLOW);
  }

  @Test
  void referencesLoadersAndJarsAreDrawn() {
    browser.open(sample);
    assertThat(browser.text("#active")).contains("1. new", "6. default method", "PUT_STATIC 1");
    assertThat(browser.text("#passive")).containsPattern("ARRAY\\s+an array of the class\\s+[1-9]");
    assertThat(browser.text("#loaders table")).contains("bootstrap", "(sibling hop)");
    assertThat(browser.texts("#loaders path.sibling")).isNotEmpty();
    browser.reach("#jars a[title$='sample-app.jar']").click();
    assertThat(browser.texts("#classes td:nth-child(2)")).containsOnly("sample-app.jar");
  }

  @Test
  void aJarFromWhichNothingWasLoadedIsMarked() {
    String path = Built.SAMPLE_JAR + File.pathSeparator + Built.TARGETS;
    Fork fork = Fork.on(Jdk.current()).program("-cp", path, "targets.Hello");
    browser.open(pageOf(fork.run().succeeded().recording()));
    assertThat(browser.texts("#jars tr:has(.badge)"))
        .anyMatch(row -> row.contains("sample-app.jar"));
    assertThat(browser.text("#jars .unused")).contains("sample-app.jar");
  }

  @Test
  void itFollowsTheReadersColourSchemeUntilToldOtherwise() {
    browser.prefer("dark");
    browser.open(sample);
    String dark = browser.find("body").getCssValue("background-color");
    browser.find("#theme").click();
    assertThat(browser.find("body").getCssValue("background-color"))
        .isNotEqualTo(dark)
        .contains("255, 255, 255");
  }

  @Test
  void namesThatAreMarkupStayText() {
    browser.open(pageOf(Answer.recordingOf(Markup.class)));
    browser.press("/", "script><img");
    assertThat(browser.texts(NAMES)).contains(Markup.NAME, Markup.CLASS);
    browser.find(NAMES + "[href*='C.script']").click();
    awaitStoryOf(Markup.CLASS + ", in loader " + Markup.NAME);
    for (String place : List.of("#findings", "#timeline", "#loaders", "#story .content")) {
      assertThat(browser.text(place)).contains(Markup.NAME);
    }
    assertThat(browser.texts("img")).isEmpty();
    assertThat(browser.texts("script")).hasSize(2);
  }

  @Test
  void anEmptySectionSaysSo(@TempDir Path directory) throws IOException {
    Path file = directory.resolve("bare.jfr");
    try (Recording bare = new Recording()) {
      bare.start();
      new Total().commit();
      bare.stop();
      bare.dump(file);
    }
    browser.open(pageOf(file));
    for (String section : List.of("#findings", "#flame", "#timeline", "#uninitialized", "#jars")) {
      assertThat(browser.text(section + " .empty")).isNotBlank();
    }
    browser.press("/", "no such class");
    assertThat(browser.text("#classes")).contains("No class matches");
  }

  @Test
  void aHundredThousandClassesOpenAndCanBeSearchedAndZoomedInto() {
    browser.open(pageOf(Answer.recordingOf(ManyClasses.class)));
    browser.reach(BOXES + "[aria-label*=smaller]").click();
    assertThat(browser.texts(BOXES + ".above")).isNotEmpty();
    browser.press("/", "ed1054321");
    assertThat(browser.texts(NAMES)).containsExactly(ManyClasses.PREFIX + "1054321");
    browser.find(NAMES).click();
    awaitStoryOf(ManyClasses.PREFIX + "1054321, in loader throwaway");
  }
}
