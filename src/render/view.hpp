#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "model/analysis.hpp"
#include "model/run_data.hpp"
#include "support/text_source.hpp"

namespace afv::history {
struct History;
}

namespace afv::render {

/// What a format is given to show.
struct View {
  const Analysis& analysis;
  const TestRunData* run = nullptr;  ///< Null unless results were asked for.
  TextSource readSource;             ///< For the lines that messages and details quote.
  std::string title;                 ///< What the user asked for, without any absolute path.
  std::string sourceUrl;             ///< A template with `{file}` and `{line}`; may be empty.
  /// Turns a path from the root into one that works where the user stands. Only for terminals; may be empty.
  std::function<std::string(std::string_view)> locate;
  std::string root;                         ///< Absolute, with `/`. Formats that get shared cut it out of messages.
  std::vector<std::string> buildArguments;  ///< The user's own.
  /// What to type for a command that runs in a folder, given from the root. Only for terminals; may be empty.
  std::function<std::string(std::string folder, std::vector<std::string> words)> lineOfCommand;
  const history::History* history = nullptr;  ///< Null unless earlier runs were asked for.

  std::string pathForUser(std::string_view file) const { return locate ? locate(file) : std::string(file); }
};

/// How text for a person should look.
struct Terminal {
  bool hasColour = false;
  size_t columns = 80;
};

}  // namespace afv::render
