package dev.wakeline.collector.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.TestCollector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Reads a test collector's pages as its admin. */
record Browser(TestCollector collector) {
  /** A file. If it is set, each page is read in Chinese too, and what stays English goes there. */
  private static final String UNTRANSLATED_LOG = System.getProperty("untranslated");

  Document open(String path) {
    return expect(200, collector.request(path, TestCollector.ADMIN));
  }

  Document dataset(String name) {
    return dataset(name, "");
  }

  Document dataset(String name, String moreParameters) {
    return open(
        "/dataset?urn=" + URLEncoder.encode(TestCollector.urn(name), UTF_8) + moreParameters);
  }

  Document run(String id) {
    return open("/run?id=" + URLEncoder.encode(id, UTF_8));
  }

  Document follow(Document page, String link) {
    return open(page.expectFirst(link).attr("href"));
  }

  Document expect(int status, HttpRequest.Builder request) {
    HttpResponse<String> response = collector.call(request);
    assertThat(response.statusCode()).as(response.uri() + response.body()).isEqualTo(status);
    assertThat(response.headers().firstValue("Content-Type").orElseThrow()).startsWith("text/html");
    if (UNTRANSLATED_LOG != null) {
      logUntranslated(request);
    }
    return Jsoup.parse(response.body());
  }

  Document openInChinese(String path) {
    return expect(200, inChinese(collector.request(path, TestCollector.ADMIN)));
  }

  static HttpRequest.Builder inChinese(HttpRequest.Builder request) {
    return request.copy().setHeader("Accept-Language", "zh-CN,zh;q=0.9");
  }

  /** What a Chinese page tells in English. */
  static List<String> untranslated(Document page) {
    return page.select("span[lang=en]").eachText();
  }

  private void logUntranslated(HttpRequest.Builder request) {
    if (!request.build().method().equals("GET")) {
      return;
    }
    Document page = Jsoup.parse(collector.call(inChinese(request)).body());
    try {
      Files.write(Path.of(UNTRANSLATED_LOG), untranslated(page), CREATE, APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Map<String, String> facts(Document page) {
    return page.select("dt").stream()
        .collect(toMap(Element::text, term -> term.nextElementSibling().text()));
  }

  /** Each row of the panel's table, with bars between its cells. */
  static List<String> rows(Document page, String panel) {
    return page.select(panel + " tbody tr").stream()
        .map(row -> row.children().stream().map(Element::text).collect(joining(" | ")).strip())
        .toList();
  }
}
