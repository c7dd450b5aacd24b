#pragma once

#include <QImage>
#include <QWidget>

namespace fuzzyscope {

/// Pictures in lines, each above a caption, as large as fits.
class PictureSheet : public QWidget {
    Q_OBJECT

public:
    using Entry = std::pair<QImage, QString>;

    explicit PictureSheet(int columns, QWidget* parent = nullptr) : QWidget(parent), m_columns(columns) {}

    /// With none, it shows the text.
    void setPictures(std::vector<Entry> pictures, const QString& whenEmpty = {});
    const std::vector<Entry>& pictures() const { return m_pictures; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_columns;
    std::vector<Entry> m_pictures;
    QString m_whenEmpty;
};

} // namespace fuzzyscope
