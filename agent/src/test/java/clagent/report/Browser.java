package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless browser. It and its driver come from the PATH, so nothing is downloaded. */
final class Browser implements AutoCloseable {
  static final int DESK = 1360;
  static final int PHONE = 390;

  private final RemoteWebDriver driver;

  private Browser(RemoteWebDriver driver) {
    this.driver = driver;
  }

  /** It has no logs, and emulates nothing. */
  static Browser firefox() {
    FirefoxOptions options = new FirefoxOptions().setBinary(onPath("firefox-esr").toPath());
    options.addArguments("--headless", "--width=" + DESK, "--height=1000");
    var service = new GeckoDriverService.Builder().usingDriverExecutable(onPath("geckodriver"));
    return new Browser(new FirefoxDriver(service.build(), options));
  }

  static Browser chromium() {
    ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium"));
    options.addArguments(
        "--headless",
        "--window-size=1360,1000",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (new UnixSystem().getUid() == 0) {
      options.addArguments("--no-sandbox"); // As root it does not start otherwise.
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
    var service = new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver"));
    return new Browser(new ChromeDriver(service.build(), options));
  }

  /** Loads the page anew, and waits until it is drawn. */
  void open(String url) {
    driver.get("about:blank");
    driver.get(url);
    soon(() -> assertThat(script("performance.getEntriesByName('usable').length")).isEqualTo(1L));
  }

  /** A window cannot be as narrow as a phone, so the device is emulated. */
  void resize(int width) {
    devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", width == PHONE));
  }

  /** Drags a finger down from the top of an element. */
  void swipeDown(String css) {
    var box =
        (Map<?, ?>)
            driver.executeScript("return arguments[0].getBoundingClientRect().toJSON()", find(css));
    int x = ((Number) box.get("left")).intValue() + 20;
    int y = ((Number) box.get("top")).intValue() + 10;
    for (int moved = 0; moved <= 200; moved += 20) {
      var finger = Map.of("x", x, "y", y + moved);
      devTools(
          "Input.dispatchTouchEvent",
          Map.of("type", moved == 0 ? "touchStart" : "touchMove", "touchPoints", List.of(finger)));
    }
    devTools("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
  }

  void back() {
    driver.navigate().back();
  }

  String url() {
    return driver.getCurrentUrl();
  }

  WebElement find(String css) {
    return driver.findElement(By.cssSelector(css));
  }

  /** Scrolls to it first, clear of the bar at the top and the panel at the bottom. */
  WebElement reach(String css) {
    WebElement element = find(css);
    driver.executeScript("arguments[0].scrollIntoView()", element);
    return element;
  }

  String text(String css) {
    return find(css).getText();
  }

  /** Of shown and hidden elements alike. */
  List<String> texts(String css) {
    String all = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)";
    return ((List<?>) driver.executeScript(all, css)).stream().map(String::valueOf).toList();
  }

  Object script(String expression) {
    return driver.executeScript("return " + expression);
  }

  Actions user() {
    return new Actions(driver);
  }

  void press(CharSequence... keys) {
    user().sendKeys(keys).perform();
  }

  void prefer(String colourScheme) {
    var feature = Map.of("name", "prefers-color-scheme", "value", colourScheme);
    devTools("Emulation.setEmulatedMedia", Map.of("features", List.of(feature)));
  }

  void soon(ThrowingRunnable assertion) {
    await().pollInSameThread().atMost(Duration.ofSeconds(60)).untilAsserted(assertion);
  }

  /** Since the last call. */
  List<String> console() {
    return log("browser").toList();
  }

  /** The URLs asked for since the last call. */
  List<String> requests() {
    return log("performance")
        .map(line -> JsonParser.parseString(line).getAsJsonObject().getAsJsonObject("message"))
        .filter(event -> event.get("method").getAsString().equals("Network.requestWillBeSent"))
        .map(Browser::requestedUrl)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private void devTools(String command, Map<String, Object> parameters) {
    ((ChromeDriver) driver).executeCdpCommand(command, parameters);
  }

  private static String requestedUrl(JsonObject event) {
    return event.getAsJsonObject("params").getAsJsonObject("request").get("url").getAsString();
  }

  private Stream<String> log(String type) {
    return driver.manage().logs().get(type).getAll().stream().map(LogEntry::getMessage);
  }

  private static File onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> Path.of(directory, program).toFile())
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new AssertionError(program + " is not on the PATH"));
  }
}
