package dev.wakeline.agent;

import dev.wakeline.agent.boot.Bridge;
import dev.wakeline.agent.datax.DataxProbes;
import dev.wakeline.agent.jdbc.SessionProbe;
import dev.wakeline.agent.mapreduce.MapReduceProbes;
import dev.wakeline.emitter.Guard;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/** Puts the probes into their classes as those are loaded, and passes their calls on. */
public final class Weaver implements ClassFileTransformer, Bridge.Listener {
  private final List<Probe> probes = new ArrayList<>(DataxProbes.all());

  public Weaver() {
    probes.addAll(MapReduceProbes.all());
    probes.add(new SessionProbe());
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      String name,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] classFile) {
    try {
      for (Probe probe : probes) {
        if (probe.owner.equals(name) && findsBridge(loader)) {
          Bridge.connect(this);
          return weave(name, classFile);
        }
      }
    } catch (Throwable failure) {
      Guard.report("watch " + name, failure);
    }
    return null;
  }

  /** Else its class would fail at the call. A loader may hide what its parent has. */
  private static boolean findsBridge(@Nullable ClassLoader loader) {
    try {
      return Class.forName(Bridge.class.getName(), false, loader).equals(Bridge.class);
    } catch (ClassNotFoundException hidden) {
      return false;
    }
  }

  private byte[] weave(String owner, byte[] classFile) {
    ClassReader reader = new ClassReader(classFile);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            MethodVisitor code = super.visitMethod(access, name, descriptor, signature, exceptions);
            for (int number = 0; number < probes.size(); number++) {
              Probe probe = probes.get(number);
              if (probe.owner.equals(owner) && probe.method.equals(name + descriptor)) {
                return new WatchedMethod(code, number, probe.subject);
              }
            }
            return code;
          }
        },
        0);
    return writer.toByteArray();
  }

  @Override
  public void entered(int method, Object subject) {
    try {
      probes.get(method).entered(subject);
    } catch (Throwable failure) {
      Guard.report("follow " + probes.get(method).owner, failure);
    }
  }

  @Override
  public void left(int method, @Nullable Object outcome) {
    try {
      probes.get(method).left(outcome);
    } catch (Throwable failure) {
      Guard.report("follow " + probes.get(method).owner, failure);
    }
  }
}
