// The standard build, against a real IDE and without the stand-ins. It needs Gradle 9 and JetBrains' repositories.
import org.jetbrains.intellij.platform.gradle.tasks.PrepareSandboxTask

plugins {
    java
    id("org.jetbrains.intellij.platform") version "2.18.1"
}

version = Regex("""project\(autoflowview VERSION (\S+)""").find(file("../../CMakeLists.txt").readText())!!.groupValues[1]

repositories {
    mavenCentral()
    intellijPlatform { defaultRepositories() }
}

dependencies {
    intellijPlatform {
        intellijIdeaCommunity("2025.1")
        bundledPlugin("com.intellij.java")
    }
}

// These tests bring their own headless platform: run test.sh.
sourceSets.test { java.setSrcDirs(emptyList<String>()) }

intellijPlatform {
    buildSearchableOptions = false
    instrumentCode = false
    pluginConfiguration {
        ideaVersion {
            sinceBuild = "251"
            untilBuild = provider { null }
        }
    }
    pluginVerification { ides { recommended() } }
}

tasks.withType<JavaCompile>().configureEach {
    options.release = 17
    options.encoding = "UTF-8"
}

// -Pcores=FOLDER, which holds linux-x64/autoflowview, windows-x64/autoflowview.exe and so on.
tasks.withType<PrepareSandboxTask>().configureEach {
    providers.gradleProperty("cores").orNull?.let { cores -> from(cores) { into("autoflowview/bin") } }
    from("../../LICENSE") { into("autoflowview") }
    providers.environmentVariable("AFV_NOTICES").orNull?.let { notices -> from(notices) { into("autoflowview") } }
}
