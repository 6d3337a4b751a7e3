#include <sstream>

#include "fuzz/fuzzing.hpp"
#include "server/protocol/transport.hpp"
#include "server/server.hpp"
#include "support/paths.hpp"

// A line that starts with `{` is framed as a message, with the project's URI for ROOT. Other lines go as they are.
void afv::test::fuzz(std::string_view input) {
  static const SampleProject project(fuzzedProject);
  const std::string root = toUtf8(project.root());
  std::stringstream messages;
  for (const std::string_view line : split(input, '\n')) {
    if (!line.starts_with('{')) {
      messages << line << '\n';
      continue;
    }
    std::string body(line);
    for (size_t at = body.find("ROOT"); at != std::string::npos; at = body.find("ROOT", at + root.size()))
      body.replace(at, 4, "file://" + root);
    server::writeFrame(messages, body);
  }
  std::stringstream answers;
  server::serve(messages, answers, {.root = root});
  while (const std::optional<server::MessageFrame> answer = server::readFrame(answers))
    if (!nlohmann::json::accept(answer->body)) std::abort();
}
