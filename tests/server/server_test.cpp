#include "server/server.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <future>
#include <sstream>
#include <utility>

#include "helpers/sample_project.hpp"
#include "server/protocol/client.hpp"
#include "server/protocol/transport.hpp"
#include "server/protocol/uri.hpp"
#include "server/session/report_scans.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace afv::server {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Two texts, with something done once the first has been read.
class PausingInput : public std::stringbuf {
 public:
  PausingInput(const std::string& first, std::string second, std::function<void()> between)
      : std::stringbuf(first), second_(std::move(second)), between_(std::move(between)) {}

 protected:
  int_type underflow() override {
    if (between_) {
      std::exchange(between_, nullptr)();
      str(second_);
    }
    return std::stringbuf::underflow();
  }

 private:
  std::string second_;
  std::function<void()> between_;
};

TEST(Uri, EverySpellingOfAWindowsPathGivesOne) {
  for (const char* uri :
       {"file:///c%3A/My%20Sh%C3%B6p/A.java", "file:///C:/My Shöp/A.java", "FILE:/c:/My%20Sh%c3%b6p//./A.java",
        "file://C:/My Shöp/x/../A.java", "file:///c:%5CMy Shöp\\A.java"})
    EXPECT_EQ(pathOfUri(uri, true), "C:/My Shöp/A.java") << uri;
  EXPECT_EQ(pathOfUri("file:///d%3A", true), "D:/");
  EXPECT_EQ(pathOfUri("file://host/share/a", true), "//host/share/a");
  EXPECT_EQ(pathOfUri("file:////host/share/a", true), "//host/share/a");
  EXPECT_EQ(pathOfUri("file://localhost/c:/a", true), "C:/a");
  EXPECT_EQ(pathOfUri("file://localhost/c%24/a", true), "//localhost/c$/a");
  EXPECT_EQ(uriOfPath("C:/My Shöp/#1%"), "file:///C:/My%20Sh%C3%B6p/%231%25");
  EXPECT_EQ(uriOfPath("//host/share"), "file://host/share");
}

TEST(Uri, OnlyLocalFilesHavePaths) {
  EXPECT_EQ(pathOfUri("file://localhost/a%2/100%", false), "/a%2/100%");
  EXPECT_EQ(pathOfUri("file:///c:/a\\b/", false), "/c:/a\\b");
  for (const char* uri : {"", "untitled:1", "file:a", "file://host/a", "file:///a%00", "file:///%FF"})
    EXPECT_EQ(pathOfUri(uri, false), std::nullopt) << uri;
}

TEST(Uri, NamesTakeTheCaseThatTheyHaveOnDisk) {
  const test::SampleProject project("//- Src/CartTest.java\n");
  const std::string root = toUtf8(project.root());
  EXPECT_EQ(spellAsOnDisk(root + "/src/carttest.JAVA"), root + "/Src/CartTest.java");
  EXPECT_EQ(spellAsOnDisk(root + "/SRC/new/A.java"), root + "/Src/new/A.java");
}

TEST(ReportScans, ASecondTriggerJoinsTheScanUnderWay) {
  std::promise<void> mayEnd;
  std::vector<uint32_t> answers;
  {
    ReportScans scans([](std::string_view) {});
    const auto slowScan = [ends = mayEnd.get_future().share()] {
      ends.wait();
      return TestRunData();
    };
    const auto note = [&](const std::shared_future<Scan>& scan) { answers.push_back(scan.get().number); };
    scans.scan("/a", {}, slowScan, note);
    scans.scan("/a", {.globs = {"other"}}, slowScan, note);
    scans.scan("/a", {}, slowScan, note);
    EXPECT_FALSE(scans.last("/a"));
    mayEnd.set_value();
  }
  EXPECT_THAT(answers, ElementsAre(1, 1, 2));
}

TEST(ReportScans, AScanThatFailsTellsItsWaiterAndIsNotKept) {
  ReportScans scans([](std::string_view) {});
  std::promise<std::shared_future<Scan>> told;
  scans.scan(
      "/a", {}, []() -> TestRunData { throw UserError("bad glob"); },
      [&](const std::shared_future<Scan>& scan) { told.set_value(scan); });
  EXPECT_THROW(told.get_future().get().get(), UserError);
  EXPECT_FALSE(scans.last("/a"));
}

TEST(Reply, ACancelledRequestIsNotWorkedOn) {
  std::ostringstream output;
  {
    Client client(output);
    const Reply reply(client, "7");
    client.cancel("7");
    reply.attempt([] { ADD_FAILURE() << "it ran"; });
  }
  EXPECT_THAT(output.str(), HasSubstr(R"("id":7,"error":{"code":-32800)"));
}

TEST(Server, AFileThatIsRenamedInCaseAloneCanStillBeClosed) {
  const test::SampleProject project("//- sample.java\nclass Sample {}");
  const auto document = [&](const char* name) {
    return R"("textDocument":{"version":1,"uri":")" + uriOfPath(toUtf8(project.root() / name)) + '"';
  };
  std::stringstream before;
  writeFrame(before, R"({"id":0,"method":"initialize"})");
  writeFrame(before, R"({"method":"textDocument/didOpen","params":{)" + document("sample.java") + R"(,"text":""}}})");
  std::stringstream after;
  writeFrame(after, R"({"method":"textDocument/didOpen","params":{)" + document("Sample.java") +
                        R"(,"text":"class Sample { @org.testng.annotations.Test void a() {} }"}}})");
  writeFrame(after, R"({"method":"textDocument/didClose","params":{)" + document("sample.java") + "}}}");
  writeFrame(after, R"({"id":1,"method":"textDocument/codeLens","params":{)" + document("Sample.java") + "}}}");

  PausingInput buffer(before.str(), after.str(),
                      [&] { std::filesystem::rename(project.root() / "sample.java", project.root() / "Sample.java"); });
  std::istream input(&buffer);
  std::ostringstream output;
  serve(input, output, {.root = toUtf8(project.root()), .pathsIgnoreCase = true});
  EXPECT_THAT(output.str(), HasSubstr("Run with prerequisites"));
}

/// It keeps all the threads busy at once, for the sanitizers.
TEST(Server, ServesBytesInMemory) {
  const test::SampleProject project("class Sample { @Test void first() {} }");
  const std::string uri = '"' + uriOfPath(toUtf8(project.root() / "Sample.java")) + '"';
  const std::string document = R"("textDocument":{"version":1,"uri":)" + uri;
  std::stringstream input;
  writeFrame(input, R"({"id":0,"method":"initialize"})");
  writeFrame(input, R"({"method":"textDocument/didOpen","params":{)" + document + R"(,"text":""}}})");
  for (int round = 0; round < 5; ++round) {
    writeFrame(
        input,
        R"({"method":"textDocument/didChange","params":{)" + document +
            R"(},"contentChanges":[{"text":"class Sample { @org.testng.annotations.Test(dependsOnMethods=\"gone\") void a() {} }"}]}})");
    writeFrame(input, R"({"id":1,"method":"autoflowview/results","params":{"uris":[)" + uri + "]}}");
    writeFrame(input, R"({"id":2,"method":"textDocument/codeLens","params":{)" + document + "}}}");
    writeFrame(input, R"({"id":3,"method":"autoflowview/check"})");
  }
  writeFrame(input, R"({"id":4,"method":"shutdown"})");
  std::ostringstream output;
  EXPECT_EQ(serve(input, output, {.root = toUtf8(project.root())}), 0);
  EXPECT_THAT(output.str(), HasSubstr(R"("code":"missing-method")"));
  EXPECT_THAT(output.str(), HasSubstr("Run with prerequisites"));
  EXPECT_THAT(output.str(), ::testing::EndsWith(R"("id":4,"result":null})"));
}

}  // namespace
}  // namespace afv::server
