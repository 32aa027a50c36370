// Several verdicts laid out as a table, for a study group to look at together.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "report/draw.h"
#include "report/verdict.h"

namespace kit {

// Each function returns lines to print, so that a row can be shown as soon as it is known.
class Table {
public:
    Table(const std::vector<std::string>& files, Terminal terminal);

    [[nodiscard]] std::string heading() const;  // the folder that the files share
    std::string add_row(const VerdictView& view);
    [[nodiscard]] std::string skipped_row(const std::string& file, Message reason) const;
    [[nodiscard]] std::string totals() const;

private:
    [[nodiscard]] std::size_t sentence_column() const;
    [[nodiscard]] std::string name_column(const std::string& file) const;
    [[nodiscard]] std::string row(const std::string& verdict, const std::string& file,
                                  const std::string& text) const;
    [[nodiscard]] std::string summary(const ReportView& report) const;
    [[nodiscard]] std::string second_row(const WithoutTestsView& second) const;
    [[nodiscard]] std::string verdict_counts() const;
    [[nodiscard]] std::string symptom_counts() const;
    [[nodiscard]] std::string times() const;
    [[nodiscard]] std::string fix_advice() const;

    Terminal terminal_;
    std::string folder_;
    std::size_t name_width_ = 5;  // the least that holds a second verdict
    std::vector<VerdictView> rows_;
};

}  // namespace kit
