#pragma once

#include "core/store/gamefolder.h"

#include <QAbstractTableModel>
#include <QDialog>

class QTableView;

/// One score table as rows and columns.
class ScoreModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Rank, Name, Result, Detail, Date, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setTable(const ScoreTable &table);
    const ScoreTable &table() const { return m_table; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ScoreTable m_table;
};

class ScoresDialog : public QDialog
{
    Q_OBJECT

public:
    /// Opens on the table for those rules, with the game at that path selected.
    ScoresDialog(GameFolder &folder, const Setup &rules, const QString &currentPath,
                 QWidget *parent);

    /// The dialog is accepted when the player wants to race the game in this file.
    QString selectedPath() const;

signals:
    void watchRequested(const QString &path);

private:
    ScoreModel *m_model = new ScoreModel(this);
    QTableView *m_view;
};
