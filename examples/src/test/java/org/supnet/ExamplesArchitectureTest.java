package org.supnet;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import org.supnet.cli.Main;

class ExamplesArchitectureTest {
    private static final JavaClasses EXAMPLES = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void examplesUseOnlyThePublicApi() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.supnet.internal..")
                .check(EXAMPLES);
    }

    @Test
    void onlyTheCommandLineNeedsItsOptionalDependency() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.supnet.cli")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", "org.supnet.cli")
                .check(EXAMPLES);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.(**)").should().beFreeOfCycles().check(EXAMPLES);
    }
}
