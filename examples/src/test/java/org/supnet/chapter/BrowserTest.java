package org.supnet.chapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.supnet.figure.FigureStyle;
import org.supnet.figure.Plots;
import org.supnet.function.Box;
import org.supnet.function.RealFunction;

/** Reads the book from disk in headless Chromium. Skipped unless chromium and chromedriver are on the PATH. */
class BrowserTest {
    private static final int SLIDERS = 5;
    private static final Pattern REQUEST = Pattern.compile("\"url\":\"((?:https?|wss?|file):[^\"]*)\"");

    @TempDir
    static Path profile;

    private static ChromeDriver browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void startChromium() {
        Optional<File> chromium = onPath("chromium");
        Optional<File> driver = onPath("chromedriver");
        if (chromium.isEmpty() || driver.isEmpty()) {
            System.out.println("Skipping the browser tests: chromium and chromedriver are not both on the PATH.");
            return;
        }
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.get())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--user-data-dir=" + profile, "--disable-dev-shm-usage");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
        // Given the driver's path, Selenium neither downloads one nor reports statistics.
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.get())
                        .build(),
                options);
    }

    @BeforeEach
    void startAfresh() {
        assumeTrue(browser != null, "needs chromium and chromedriver on the PATH");
        browser.get("about:blank");
        browser.manage().logs().get("performance");
        browser.manage().logs().get("browser");
    }

    @AfterAll
    static void stopChromium() {
        if (browser != null) {
            browser.quit();
        }
    }

    @Test
    void theWholeBookWorksOffline() throws IOException {
        checkBook(Runs.book(folder));
        assertThat(Stream.of(
                        "uat_intuition",
                        "bump_construction",
                        "uat_demonstration",
                        "uat_error_vs_N",
                        "uat_sin_approximation"))
                .allMatch(name -> Files.exists(folder.resolve("figures/" + name + ".pdf")));
    }

    @Test
    void anAuthorsLabelsStayText() throws IOException {
        String name = "\"><b id='x'>&amp;</script>";
        FigureStyle style = FigureStyle.standard().withLabels(List.of(name, "b", "c"), name);
        RealFunction f = RealFunction.of(3, p -> p[0] * p[1]);
        Path page = folder.resolve("fit.html");
        Plots.of(style)
                .fit(f, RealFunction.of(3, p -> p[2]), Box.cube(3, 0, 1))
                .withTitle(name)
                .save(page);

        open(page);
        assertThat(browser.findElements(By.tagName("b"))).isEmpty();
        assertThat(browser.findElement(By.tagName("h1")).getText()).isEqualTo(name);
        assertThat(browser.findElement(By.tagName("output")).getText()).isEqualTo(name);
        assertNoConsoleMessageOrRequestBeyond(page);
    }

    @Test
    void aPanelThatFramesShareStaysOnThePage() throws IOException {
        Path page = folder.resolve("fit.html");
        Plots.standard()
                .fit(RealFunction.of(3, p -> p[0] * p[1]), RealFunction.of(3, p -> p[2]), Box.cube(3, 0, 1))
                .save(page);

        open(page);
        move(browser.findElement(By.tagName("input")));
        assertThat(Files.readString(page)).containsOnlyOnce("exact agreement");
        assertThat(browser.findElement(By.className("supnet-panels")).getText())
                .contains("exact agreement", "Error along y");
    }

    private void checkBook(Path page) throws IOException {
        open(page);
        assertThat(browser.findElements(By.cssSelector(".math .katex"))).isNotEmpty();
        assertThat(browser.findElements(By.cssSelector(".math:not(:has(.katex)), .katex-error")))
                .isEmpty();
        assertThat((String) browser.executeScript("const text = document.body.cloneNode(true);"
                        + "text.querySelectorAll('.math, pre, script, style').forEach(e => e.remove());"
                        + "return text.textContent"))
                .doesNotContain("$", "\\", "{{", ":::", "`");
        assertThat(browser.findElements(By.cssSelector(".supnet-panels[aria-label='']")))
                .isEmpty();
        assertThat(browser.findElements(By.cssSelector("#errata li"))).hasSize(11);
        checkLinks(page);
        assertThat(browser.findElements(By.tagName("input"))).hasSize(SLIDERS).allSatisfy(BrowserTest::move);
        checkPhone();
        assertNoConsoleMessageOrRequestBeyond(page);
        try (Stream<Path> files = Files.list(folder.resolve("embed"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".html")))
                    .hasSize(SLIDERS)
                    .allSatisfy(BrowserTest::checkEmbed);
        }
    }

    private static void checkLinks(Path page) {
        List<?> links = (List<?>) browser.executeScript("return [...document.links].map(a => a.getAttribute('href'))");
        for (Object link : links) {
            String target = link.toString();
            if (target.startsWith("#")) {
                assertThat(browser.findElements(By.id(target.substring(1))))
                        .as(target)
                        .hasSize(1);
            } else {
                assertThat(page.resolveSibling(target)).isNotEmptyFile();
            }
        }
    }

    private static void checkPhone() {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
        assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(360);
        browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }

    /** The address that a moved slider leaves behind must bring the same picture back. */
    private static void checkEmbed(Path embed) {
        open(embed);
        String moved = move(browser.findElement(By.tagName("input")));
        String address = browser.getCurrentUrl();
        assertThat(URI.create(address).getQuery())
                .endsWith("=" + browser.findElement(By.tagName("output")).getText());
        browser.get("about:blank");
        browser.get(address);
        assertThat(picture(browser.findElement(By.tagName("input")))).isEqualTo(moved);
        assertNoConsoleMessageOrRequestBeyond(embed);
    }

    private static String move(WebElement slider) {
        String before = picture(slider);
        slider.sendKeys(Keys.ARROW_RIGHT);
        String after = picture(slider);
        assertThat(after).isNotEmpty().isNotEqualTo(before);
        return after;
    }

    /** The outlines that are drawn, so that a change of labels alone does not count. */
    private static String picture(WebElement slider) {
        return (String) browser.executeScript(
                "return [...arguments[0].closest('.supnet-figure').querySelectorAll('path')]"
                        + ".map(path => path.getAttribute('d')).join()",
                slider);
    }

    private static void assertNoConsoleMessageOrRequestBeyond(Path page) {
        assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
        assertThat(browser.manage().logs().get("performance").getAll().stream()
                        .flatMap(entry -> REQUEST.matcher(entry.getMessage()).results())
                        .map(request -> request.group(1)))
                .isNotEmpty()
                .allSatisfy(url -> assertThat(url).startsWith(page.toUri().toString()));
    }

    private static void open(Path page) {
        browser.get(page.toUri().toString());
    }

    private static Optional<File> onPath(String program) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .map(directory -> new File(directory, program))
                .filter(File::canExecute)
                .findFirst();
    }
}
