package org.supnet;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** The public packages, lowest first. */
    private static final List<String> LAYERS = List.of(
            "org.supnet.budget",
            "org.supnet.interval",
            "org.supnet.function",
            "org.supnet.network",
            "org.supnet.norm",
            "org.supnet.train",
            "org.supnet.construct",
            "org.supnet.io",
            "org.supnet");

    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.supnet");

    @Test
    void eachPublicPackageUsesOnlyThoseBelowIt() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(LAYERS.subList(i + 1, LAYERS.size()).toArray(String[]::new))
                    .check(CORE);
        }
    }

    @Test
    void everyPackageIsALayerOrInternalAndIsNullMarked() {
        assertThat(CORE).allSatisfy(type -> {
            assertThat(type.getPackageName())
                    .matches(name -> LAYERS.contains(name) || name.startsWith("org.supnet.internal."));
            assertThat(type.getPackage().isAnnotatedWith(NullMarked.class))
                    .as(type.getPackageName())
                    .isTrue();
        });
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.(**)").should().beFreeOfCycles().check(CORE);
    }

    @Test
    void publicSignaturesNameNoInternalOrLibraryType() {
        List<String> signatures = CORE.stream()
                .filter(type -> LAYERS.contains(type.getPackageName()) && isVisible(type))
                .flatMap(type -> signatures(type.reflect()))
                .toList();
        assertThat(signatures)
                .isNotEmpty()
                .filteredOn(text -> text.matches(".*(org\\.supnet\\.internal|org\\.apache|com\\.fasterxml).*"))
                .isEmpty();
    }

    @Test
    void theLibraryPrintsNothing() {
        NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(CORE);
    }

    private static boolean isVisible(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(ArchitectureTest::isVisible).orElse(true);
    }

    private static Stream<String> signatures(Class<?> type) {
        return Stream.of(
                        Arrays.stream(type.getMethods()).map(Executable::toGenericString),
                        Arrays.stream(type.getConstructors()).map(Executable::toGenericString),
                        Arrays.stream(type.getFields()).map(Field::toGenericString),
                        Arrays.stream(type.getGenericInterfaces()).map(Type::getTypeName),
                        Stream.ofNullable(type.getGenericSuperclass()).map(Type::getTypeName))
                .flatMap(texts -> texts);
    }
}
