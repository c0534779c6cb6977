package dev.wakeline.spark.host;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.Tuple2;

/**
 * Reads Spark's objects by name. An accessor that returns a Seq has another descriptor in each
 * Scala version, and the classes of Hive, Kafka and Iceberg may be absent, so neither can be
 * linked.
 */
public final class Scala {
  private static final ClassValue<Members> MEMBERS =
      new ClassValue<Members>() {
        @Override
        protected Members computeValue(Class<?> type) {
          return new Members(type);
        }
      };

  private Scala() {}

  /** The class's name, without its package or outer class. */
  public static String kind(Object object) {
    return MEMBERS.get(object.getClass()).kind;
  }

  /** Whether its class, or one that it inherits from, is of that kind. */
  public static boolean is(Object object, String kind) {
    return MEMBERS.get(object.getClass()).ancestors.contains(kind);
  }

  /** Calls an accessor that must give a value. */
  public static Object get(Object object, String accessor) {
    Object value = find(object, accessor);
    if (value == null) {
      throw new NoSuchMethodError(kind(object) + " gives no " + accessor);
    }
    return value;
  }

  /** Calls an accessor and unwraps an Option. Null also for no object and no such accessor. */
  public static @Nullable Object find(@Nullable Object object, String accessor) {
    return object == null ? null : unwrapped(MEMBERS.get(object.getClass()).call(object, accessor));
  }

  /** Like {@link #find} for a field, which gives a lazy value only if it is already there. */
  public static @Nullable Object field(@Nullable Object object, String name) {
    return object == null ? null : unwrapped(MEMBERS.get(object.getClass()).read(object, name));
  }

  /** The first value of that kind among those that a closure has captured. */
  public static @Nullable Object captured(@Nullable Object closure, String kind) {
    if (closure != null) {
      for (Field field : closure.getClass().getDeclaredFields()) {
        Object value = field(closure, field.getName());
        if (value != null && is(value, kind)) {
          return value;
        }
      }
    }
    return null;
  }

  public static String text(Object object, String accessor) {
    return get(object, accessor).toString();
  }

  public static @Nullable String findText(@Nullable Object object, String accessor) {
    return Objects.toString(find(object, accessor), null);
  }

  public static boolean flag(Object object, String accessor) {
    return Objects.equals(find(object, accessor), true);
  }

  public static long number(Object object, String accessor) {
    return ((Number) get(object, accessor)).longValue();
  }

  public static <T> List<T> list(Object object, String accessor) {
    return elements(get(object, accessor));
  }

  /** Copies a Scala collection, a Java one or an array. Null has no elements. */
  @SuppressWarnings("unchecked")
  public static <T> List<T> elements(@Nullable Object collection) {
    List<Object> elements = new ArrayList<>();
    if (collection instanceof scala.collection.Iterable) {
      scala.collection.Iterator<?> iterator =
          ((scala.collection.Iterable<?>) collection).iterator();
      while (iterator.hasNext()) {
        elements.add(iterator.next());
      }
    } else if (collection instanceof Object[]) {
      Collections.addAll(elements, (Object[]) collection);
    } else if (collection != null) {
      elements.addAll((Collection<?>) collection);
    }
    return (List<T>) elements;
  }

  /** Copies a Scala or Java map of names, with its keys in lower case and without empty values. */
  public static Map<String, String> options(@Nullable Object map) {
    Map<String, String> options = new LinkedHashMap<>();
    BiConsumer<Object, Object> copy =
        (key, wrapped) -> {
          Object value = unwrapped(wrapped);
          if (value != null) {
            options.put(key.toString().toLowerCase(Locale.ROOT), value.toString());
          }
        };
    if (map instanceof Map) {
      ((Map<?, ?>) map).forEach(copy);
    } else {
      Scala.<Tuple2<?, ?>>elements(map).forEach(entry -> copy.accept(entry._1(), entry._2()));
    }
    return options;
  }

  /** Looks a key up in a Scala map. */
  @SuppressWarnings("unchecked")
  public static @Nullable Object lookUp(@Nullable Object map, Object key) {
    return map == null ? null : unwrapped(((scala.collection.Map<Object, Object>) map).get(key));
  }

  public static @Nullable Object unwrapped(@Nullable Object value) {
    if (value instanceof Option) {
      Option<?> option = (Option<?>) value;
      return option.isDefined() ? option.get() : null;
    }
    return value;
  }
}
