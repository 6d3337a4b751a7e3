#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace afv::cli {

/// Once the program has worked for a second, shows a line on a terminal's standard error, and wipes it at its end.
class Progress {
 public:
  /// `activity` is a short phrase such as "Reading the sources".
  explicit Progress(std::string activity);
  /// Gives the text to `write` instead, once `patience` has passed. If `write` is empty, nothing is shown.
  Progress(std::string activity, std::function<void(std::string_view)> write, std::chrono::milliseconds patience);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

 private:
  class Spinner;
  std::unique_ptr<Spinner> spinner_;  ///< Null where nothing is shown, which saves a thread.
};

}  // namespace afv::cli
