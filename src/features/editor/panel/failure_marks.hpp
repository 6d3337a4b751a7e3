#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "features/flows.hpp"
#include "model/run_data.hpp"

namespace afv::features {

/// A failure's message, for an editor to show in the code.
struct FailureMark {
  struct Line {
    std::string path;  ///< Absolute.
    uint32_t line = 0;
  };

  std::string id;
  std::string message;
  Line thrownAt;     ///< In the text that was compiled.
  Line declaration;  ///< In the text of the flows, unsaved edits included.
};

/// One for each way in which a step with a source failed.
std::vector<FailureMark> getFailureMarks(const Flows& flows, const TestRunData& run);

}  // namespace afv::features
