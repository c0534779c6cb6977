package org.apache.hadoop.hive.ql.exec;

import java.util.ArrayList;
import java.util.List;
import org.apache.hive.com.esotericsoftware.kryo.Kryo;
import org.apache.hive.com.esotericsoftware.kryo.Serializer;
import org.apache.hive.com.esotericsoftware.kryo.io.Input;
import org.apache.hive.com.esotericsoftware.kryo.io.Output;

/**
 * Lets Hive 3.1.3 run jobs on Java 17 by shadowing its class of this name, which reads a private
 * field that only Java 8's sublists have. This one writes a plain copy of the list.
 */
@SuppressWarnings("checkstyle:TypeName")
final class SerializationUtilities$ArrayListSubListSerializer extends Serializer<List<?>> {
  @Override
  public void write(Kryo kryo, Output output, List<?> list) {
    kryo.writeObject(output, new ArrayList<>(list));
  }

  @Override
  public List<?> read(Kryo kryo, Input input, Class<List<?>> type) {
    return kryo.readObject(input, ArrayList.class);
  }
}
