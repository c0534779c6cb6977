package dev.wakeline.yarn;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.wakeline.polling.http.Unavailable;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the answer of /ws/v1/cluster/apps as it arrives, holding one application at a time. */
final class Listing {
  private static final JsonFactory JSON = new JsonFactory();

  interface Receiver {
    void accept(Listed application) throws IOException;
  }

  private final JsonParser parser;
  private boolean inList;

  private Listing(JsonParser parser) {
    this.parser = parser;
  }

  static void read(InputStream answer, Receiver receiver) throws IOException {
    Listing listing = open(answer);
    for (Listed next = listing.next(); next != null; next = listing.next()) {
      receiver.accept(next);
    }
  }

  private static Listing open(InputStream answer) throws Unavailable {
    try {
      JsonParser parser = JSON.createParser(answer);
      if (parser.nextToken() == JsonToken.START_OBJECT && seek(parser, "apps")) {
        Listing listing = new Listing(parser);
        // An empty list is {"apps":{}}, and in Hadoop 2 {"apps":null}.
        listing.inList = parser.currentToken() == JsonToken.START_OBJECT && seek(parser, "app");
        if (listing.inList
            || parser.currentToken() == JsonToken.END_OBJECT
            || parser.currentToken() == JsonToken.VALUE_NULL) {
          return listing;
        }
      }
    } catch (IOException e) {
      // Told below, without the answer's text.
    }
    throw new Unavailable(
        "gives no list of applications. Check that it is an active ResourceManager's web address");
  }

  /** Stops at the field's value, or else at the object's end. */
  private static boolean seek(JsonParser parser, String field) throws IOException {
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      boolean found = parser.currentName().equals(field);
      parser.nextToken();
      if (found) {
        return true;
      }
      parser.skipChildren();
    }
    return false;
  }

  private @Nullable Listed next() throws Unavailable {
    try {
      if (!inList || parser.currentToken() == JsonToken.VALUE_NULL) {
        return null;
      } else if (parser.currentToken() == JsonToken.START_OBJECT) {
        // Some gateways write a list of one as that one.
        inList = false;
        return application();
      } else if (parser.nextToken() == JsonToken.START_OBJECT) {
        return application();
      } else if (parser.currentToken() == JsonToken.END_ARRAY) {
        return null;
      }
      throw new JsonParseException(parser, "no application");
    } catch (IOException e) {
      throw new Unavailable("broke off its list of applications, or garbled it");
    }
  }

  private Listed application() throws IOException {
    Map<String, String> fields = new HashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = parser.currentName();
      JsonToken value = parser.nextToken();
      if (value.isScalarValue() && value != JsonToken.VALUE_NULL && Listed.FIELDS.contains(name)) {
        fields.put(name, parser.getText());
      }
      parser.skipChildren();
    }
    return new Listed(fields);
  }
}
