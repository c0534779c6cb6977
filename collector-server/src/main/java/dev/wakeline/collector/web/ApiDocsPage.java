package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.openapi.OpenApi;
import dev.wakeline.collector.openapi.Topic;
import java.util.List;

/** The API's reference, a topic at a time. */
record ApiDocsPage(List<Topic> topics, Topic topic) {
  static final String PATH = "/api-docs";

  static ApiDocsPage read(Parameters parameters) {
    List<Topic> topics = OpenApi.topics();
    String name = parameters.optional("topic").orElse(topics.get(0).name());
    return new ApiDocsPage(
        topics,
        topics.stream()
            .filter(topic -> topic.name().equals(name))
            .findFirst()
            .orElseThrow(() -> Problem.notFound("The API has no topic " + name + ".")));
  }

  static Href href(Topic topic) {
    return Href.to(PATH).with("topic", topic.name());
  }
}
