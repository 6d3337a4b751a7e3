// Entries and classes are found in each form of zip, and damage stays where it is.

#include "lang/classfile/jar.hpp"

#include <gmock/gmock.h>

#include "helpers/sample_project.hpp"
#include "lang/classfile/class_bytes.hpp"
#include "support/paths.hpp"

namespace afv::classfile {
namespace {

using test::zipBytes;
using testing::EndsWith;

std::string saveJar(const test::SampleProject& folder, std::string_view bytes) {
  folder.write("kit.jar", bytes);
  return toUtf8(folder.root() / "kit.jar");
}

TEST(Jar, ReadsEachFormOfZip) {
  const test::SampleProject folder;
  for (const test::ZipForm& form :
       {test::ZipForm{}, {.isDeflated = true}, {.isZip64 = true}, {.comment = std::string(UINT16_MAX, 'c')}}) {
    for (const std::string prefix : {"", "#!/bin/sh\nexec java -jar \"$0\"\n"}) {
      const Jar jar(saveJar(
          folder,
          prefix + zipBytes({{"a/", ""}, {"a/one", "1"}, {"a/b/one", "2"}, {"top", "3"}, {"a/two", ""}}, form)));
      EXPECT_EQ(jar.problem(), "");
      EXPECT_EQ(jar.read("a/one"), "1");
      EXPECT_EQ(jar.read("a/b/one"), "2");
      EXPECT_EQ(jar.read("top"), "3");
      EXPECT_EQ(jar.read("a/two"), "");
      EXPECT_EQ(jar.read("a/three"), std::nullopt);
      EXPECT_EQ(jar.read("c/one"), std::nullopt);
    }
  }
}

TEST(Jar, SaysWhyItCannotBeRead) {
  const test::SampleProject folder;
  const std::string zip = zipBytes({{"a/one", "1"}});
  EXPECT_EQ(Jar(saveJar(folder, zip.substr(0, zip.size() - 1))).problem(), "it is cut off, or is not a zip file");
  EXPECT_EQ(Jar(saveJar(folder, "")).problem(), "it is cut off, or is not a zip file");
  EXPECT_EQ(Jar(saveJar(folder, zipBytes({}))).problem(), "");
  EXPECT_EQ(Jar(toUtf8(folder.root())).problem(), "it is not a regular file");
  EXPECT_EQ(Jar(toUtf8(folder.root() / "gone.jar")).problem(), "no such file or directory");
}

TEST(Jar, ADamagedClassCostsOnlyItself) {
  const test::SampleProject folder;
  std::string zip = zipBytes({{"p/Good.class", test::ClassBytes("p/Good").bytes()},
                              {"p/Flipped.class", "before"},
                              {"p/Text.class", "text"},
                              {"p/Huge.class", std::string(largestEntry + 1, 'x')}});
  zip[zip.find("before")] = 'B';
  const Jar jar(saveJar(folder, zip));
  EXPECT_THAT(jar.findClass("p.Flipped").problem, EndsWith("kit.jar: its checksum is wrong"));
  EXPECT_THAT(jar.findClass("p.Text").problem, EndsWith("it is not a class file"));
  EXPECT_THAT(jar.findClass("p.Huge").problem, EndsWith("it is larger than the limit of 16 MiB"));
  EXPECT_EQ(jar.findClass("p.Good").type.value().declaration.library, "kit.jar");
  EXPECT_FALSE(jar.findClass("p.Absent").type);
  EXPECT_EQ(jar.findClass("p.Absent").problem, "");
}

TEST(JarCache, OpensAJarAgainOnlyWhenItHasChanged) {
  const test::SampleProject folder;
  const std::vector paths = {saveJar(folder, zipBytes({{"one", "1"}}))};
  JarCache cache;
  cache.refresh(paths);
  const std::shared_ptr<const Jar> first = cache.at(paths[0]);
  cache.refresh(paths);
  EXPECT_EQ(cache.at(paths[0]), first);
  saveJar(folder, zipBytes({{"one", "longer"}}));
  cache.refresh(paths);
  EXPECT_EQ(cache.at(paths[0])->read("one"), "longer");
}

}  // namespace
}  // namespace afv::classfile
