package io.barcast;

import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaStaticInitializer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The methods that can run, starting from every method of some classes, by rapid type analysis: a call reaches each
 * override in a class that something has constructed. A lambda's body counts as part of the method that holds it, unless
 * that method returns one of our own interfaces: then it waits for a call of that interface.
 */
final class Reach {
    private final JavaClasses classes;
    /** Each method, with the one that led to it first. A root leads to itself. */
    private final Map<JavaCodeUnit, JavaCodeUnit> callers = new LinkedHashMap<>();

    private final Deque<JavaCodeUnit> unread = new ArrayDeque<>();

    Reach(JavaClasses classes, Stream<JavaClass> roots) {
        this.classes = classes;
        roots.flatMap(root -> root.getCodeUnits().stream()).forEach(unit -> add(unit, unit));
        while (!unread.isEmpty()) {
            while (!unread.isEmpty()) {
                follow(unread.remove());
            }
            List.copyOf(callers.keySet()).forEach(this::follow);
            List.copyOf(callers.keySet()).stream()
                    .filter(JavaCodeUnit::isConstructor)
                    .forEach(this::addOverrides);
        }
    }

    /** A chain of calls from a root to a class whose name starts so; empty if there is none. */
    List<String> pathTo(String prefix) {
        Deque<String> path = new ArrayDeque<>();
        callers.keySet().stream()
                .flatMap(unit -> accesses(unit).stream())
                .filter(access -> access.getTargetOwner().getName().startsWith(prefix))
                .findFirst()
                .ifPresent(access -> {
                    path.push(access.getTarget().getFullName());
                    JavaCodeUnit step = access.getOrigin();
                    for (; !callers.get(step).equals(step); step = callers.get(step)) {
                        path.push(step.getFullName());
                    }
                    path.push(step.getFullName());
                });
        return List.copyOf(path);
    }

    private List<JavaAccess<?>> accesses(JavaCodeUnit unit) {
        JavaClass owner = unit.getOwner();
        boolean needsInstance =
                unit.isMethod() && !owner.isInterface() && !unit.getModifiers().contains(JavaModifier.STATIC);
        if (needsInstance && owner.getConstructors().stream().noneMatch(callers::containsKey)) {
            return List.of();
        }
        JavaClass made = unit instanceof JavaStaticInitializer ? owner : unit.getRawReturnType();
        boolean waits = made.isInterface()
                && classes.contain(made.getName())
                && made.getMethods().stream()
                        .noneMatch(method ->
                                method.getModifiers().contains(JavaModifier.ABSTRACT) && callers.containsKey(method));
        return unit.getAccessesFromSelf().stream()
                .filter(access -> !(waits && access.isDeclaredInLambda()))
                .toList();
    }

    private void follow(JavaCodeUnit unit) {
        for (JavaAccess<?> access : accesses(unit)) {
            access.getTargetOwner().getStaticInitializer().ifPresent(initializer -> add(initializer, unit));
            if (access.getTarget() instanceof AccessTarget.CodeUnitAccessTarget target) {
                target.resolveMember().ifPresent(called -> add(called, unit));
            }
        }
    }

    /** A library may call any method of its own types, such as {@code run} or {@code toString}. */
    private void addOverrides(JavaCodeUnit constructor) {
        JavaClass type = constructor.getOwner();
        for (JavaMethod inherited : type.getAllMethods()) {
            if (callers.containsKey(inherited)
                    || !classes.contain(inherited.getOwner().getName())) {
                type.getAllMethods().stream()
                        .filter(method -> method.getName().equals(inherited.getName())
                                && method.getParameters().size()
                                        == inherited.getParameters().size())
                        .forEach(method -> add(method, callers.getOrDefault(inherited, constructor)));
            }
        }
    }

    private void add(JavaCodeUnit called, JavaCodeUnit caller) {
        if (classes.contain(called.getOwner().getName()) && callers.putIfAbsent(called, caller) == null) {
            unread.add(called);
        }
    }
}
