package dev.vigil.inspector.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.inspector.InspectorPage;
import dev.vigil.inspector.Recording;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium for one test class. A test fails if its page logs an error. */
final class Browser implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    /** Keeps where each text was last written on a canvas, so that a test can read a canvas as a user does. */
    private static final String WATCH_CANVASES = """
            window.written = new Map();
            const { fillText, reset } = CanvasRenderingContext2D.prototype;
            CanvasRenderingContext2D.prototype.reset = function () {
              written.set(this.canvas.id, {});
              reset.call(this);
            };
            CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
              written.get(this.canvas.id)[text] = [x, y];
              fillText.call(this, text, x, y);
            };
            """;

    private ChromeDriver driver;

    @Override
    public void beforeAll(ExtensionContext context) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless=new",
                        "--window-size=1440,900",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .build();
        driver = new ChromeDriver(service, options);
        driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
        onEveryPage(WATCH_CANVASES);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        assertThat(takeErrors()).isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        if (driver != null) {
            driver.quit();
        }
    }

    private static File onPath(String program) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the browser tests need " + program + " on the PATH"));
    }

    static Path pageOf(byte[] recording, Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            InspectorPage.write(Recording.read(new ByteArrayInputStream(recording)), out);
        }
        return file;
    }

    void onEveryPage(String script) {
        driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    void open(Path page, String fragment) {
        driver.get("about:blank");
        driver.get(page.toUri() + fragment);
        settle();
    }

    List<String> takeErrors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.SEVERE.intValue())
                .map(Object::toString)
                .toList();
    }

    /** Runs the body of an async function, and waits for its result. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    <T> T run(String script, Object... arguments) {
        return (T) driver.executeScript("return (async () => {" + script + "})()", arguments);
    }

    void until(String condition) {
        run("while (!(" + condition + ")) await new Promise(requestAnimationFrame)");
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    String text(String selector) {
        return find(selector).getText();
    }

    List<String> texts(String selector) {
        return run("return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector);
    }

    /** The texts on a canvas, each with its x and y. */
    Map<String, List<Number>> written(String canvas) {
        return run("return written.get(arguments[0])", canvas);
    }

    /** The sum of the opacities of a canvas's pixels. */
    long ink(String canvas) {
        return run("""
                const canvas = document.getElementById(arguments[0]);
                const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
                return data.reduce((sum, value, i) => (i % 4 === 3 ? sum + value : sum), 0);
                """, canvas);
    }

    /** How full each bar is, in percent. */
    List<Double> bars(String selector) {
        return driver.findElements(By.cssSelector(selector + " .bar")).stream()
                .map(bar -> Double.valueOf(bar.getDomAttribute("aria-valuenow")))
                .toList();
    }

    double time() {
        return Double.parseDouble(text("#clock").replace(" s", ""));
    }

    void click(String selector, String text) {
        driver.findElements(By.cssSelector(selector)).stream()
                .filter(element -> element.getText().startsWith(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + selector + " reads " + text + ": " + texts(selector)))
                .click();
        settle();
    }

    void press(CharSequence... keys) {
        perform(actions().sendKeys(keys));
    }

    Actions actions() {
        return new Actions(driver, Duration.ZERO);
    }

    /** Starts with the pointer at a place, in pixels from an element's top left corner. */
    Actions pointAt(String selector, double x, double y) {
        var box = find(selector).getRect();
        return actions().moveToLocation((int) Math.round(box.x + x), (int) Math.round(box.y + y));
    }

    void perform(Actions actions) {
        actions.perform();
        settle();
    }

    private void settle() {
        run("await new Promise(requestAnimationFrame)");
        until("document.body.ariaBusy !== 'true'");
    }
}
