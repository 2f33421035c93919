package facet.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every relative link in the checkout's Markdown leads to a file, and to a heading if it names one. */
class MarkdownLinksTest {
    private static final Pattern LINK = Pattern.compile("<(?:a href|img src)=\"([^\"]*)\"");

    private final HtmlRenderer renderer = HtmlRenderer.builder()
            .extensions(List.of(HeadingAnchorExtension.create()))
            .percentEncodeUrls(true)
            .build();

    @Test
    void noLinkInTheCheckoutIsBroken() throws IOException {
        List<Path> pages = pagesIn(Checkout.ROOT);
        assertThat(pages)
                .contains(Checkout.ROOT.resolve("README.md"), Checkout.ROOT.resolve("docs/guide/first-run.md"));

        assertThat(pages)
                .allSatisfy(page ->
                        assertThat(brokenLinks(page)).as(page.toString()).isEmpty());
    }

    @Test
    void missingFilesAndHeadingsAreFound(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("b.md"), "# The `exec` command\n");
        Path page = Files.writeString(folder.resolve("a.md"), """
                # Top
                [good](b.md#the-exec-command) [good](#top) [web](https://example.org/x) `[code](no.md)`
                [bad](c.md) [bad](b.md#top) [bad](#exec) ![bad](c.png)
                """);

        assertThat(brokenLinks(page)).containsExactly("c.md", "b.md#top", "#exec", "c.png");
    }

    /** Build output and hidden folders are not entered: other tests change them meanwhile. */
    private static List<Path> pagesIn(Path folder) throws IOException {
        List<Path> pages = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.toList()) {
                String name = entry.getFileName().toString();
                if (name.endsWith(".md")) {
                    pages.add(entry);
                } else if (Files.isDirectory(entry) && !name.equals("target") && !name.startsWith(".")) {
                    pages.addAll(pagesIn(entry));
                }
            }
        }
        return pages;
    }

    private List<String> brokenLinks(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (String link :
                LINK.matcher(html(page)).results().map(match -> match.group(1)).toList()) {
            URI uri = URI.create(link);
            if (!uri.isAbsolute() && !exists(page, uri)) {
                broken.add(link);
            }
        }
        return broken;
    }

    private boolean exists(Path page, URI link) throws IOException {
        Path target = link.getPath().isEmpty() ? page : page.resolveSibling(link.getPath());
        return Files.exists(target)
                && (link.getFragment() == null || html(target).contains(" id=\"" + link.getFragment() + "\">"));
    }

    private String html(Path page) throws IOException {
        return renderer.render(Parser.builder().build().parse(Files.readString(page)));
    }
}
