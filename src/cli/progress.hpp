#pragma once

#include <future>
#include <string>
#include <thread>

namespace afv::cli {

/// Once it has lived for a second, shows a line on a terminal's standard error, and wipes it at its end.
class Progress {
 public:
  /// `activity` is a short phrase such as "Reading the sources".
  explicit Progress(std::string activity);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

 private:
  std::promise<void> done_;
  std::thread ticker_;
};

}  // namespace afv::cli
