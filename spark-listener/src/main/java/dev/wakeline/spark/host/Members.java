package dev.wakeline.spark.host;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The accessors and fields of one class, each looked up once. */
final class Members {
  final String kind;
  final Set<String> ancestors = new HashSet<>();

  private final Class<?> type;
  private final Map<String, Optional<Method>> accessors = new ConcurrentHashMap<>();
  private final Map<String, Optional<Field>> fields = new ConcurrentHashMap<>();

  Members(Class<?> type) {
    this.type = type;
    this.kind = kindOf(type);
    addAncestors(type);
  }

  @Nullable Object call(Object object, String name) {
    Optional<Method> accessor = accessors.get(name);
    if (accessor == null) {
      accessor = accessor(name);
      accessors.put(name, accessor);
    }
    try {
      return accessor.isPresent() ? accessor.get().invoke(object) : null;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  @Nullable Object read(Object object, String name) {
    Optional<Field> field = fields.computeIfAbsent(name, this::field);
    try {
      return field.isPresent() ? field.get().get(object) : null;
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private Optional<Method> accessor(String name) {
    try {
      Method accessor = type.getMethod(name);
      accessor.setAccessible(true);
      return Optional.of(accessor);
    } catch (NoSuchMethodException e) {
      return Optional.empty();
    }
  }

  /** Scala puts the class's name before that of a private field that an inner class uses. */
  private Optional<Field> field(String name) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (field.getName().equals(name) || field.getName().endsWith("$$" + name)) {
          field.setAccessible(true);
          return Optional.of(field);
        }
      }
    }
    return Optional.empty();
  }

  private void addAncestors(@Nullable Class<?> ancestor) {
    if (ancestor != null) {
      ancestors.add(kindOf(ancestor));
      addAncestors(ancestor.getSuperclass());
      for (Class<?> trait : ancestor.getInterfaces()) {
        addAncestors(trait);
      }
    }
  }

  /** Java 8's getSimpleName fails on Scala's nested classes. An object's name ends in a dollar. */
  private static String kindOf(Class<?> type) {
    String name = type.getName();
    int end = name.length() - (name.endsWith("$") ? 1 : 0);
    return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$', end - 1)) + 1, end);
  }
}
