#pragma once

#include "calc/preview/cell.h"

#include <QWidget>

namespace tensai::gui {

/// One creature's HP before and after a turn, in figures and as a bar.
class HealthChange : public QWidget {
    Q_OBJECT

public:
    explicit HealthChange(const char* objectName);

    void setPart(const QString& name, const Part& part);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString name_;
    QString figures_;
    double shareBefore_ = 0;
    double shareAfter_ = 0;
};

} // namespace tensai::gui
